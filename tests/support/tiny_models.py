"""Real architectures with a few random weights, saved as checkpoints."""

import numpy as np
import torch
import transformers
from tokenizers import Tokenizer, decoders, models, pre_tokenizers, processors

WORDS = [
    "[PAD]",
    "[UNK]",
    "[CLS]",
    "[SEP]",
    "\n",
    *"abcdefghijklmnopqrstuvwxyz",
    *map(str, range(49)),
]
NLI_LABELS = ("contradiction", "entailment", "neutral")
SIZES = {
    "vocab_size": len(WORDS),
    "hidden_size": 16,
    "intermediate_size": 32,
    "num_hidden_layers": 2,
    "num_attention_heads": 2,
    "pad_token_id": 0,
    # Wide enough for the output to depend clearly on the input.
    "initializer_range": 0.4,
}
SPECIFIC = {
    "llama": {"num_key_value_heads": 1},
    "mixtral": {"num_key_value_heads": 1, "num_local_experts": 2, "sliding_window": None},
    "qwen3": {"num_key_value_heads": 1, "head_dim": 8},
    "t5": {"d_ff": 32, "d_kv": 8, "num_decoder_layers": 2, "decoder_start_token_id": 0},
    "deberta-v2": {
        "relative_attention": True,
        "pos_att_type": ["p2c", "c2p"],
        "pooler_hidden_size": 16,
    },
    "distilbert": {"hidden_dim": 32},
}


def tiny_tokenizer(pairs=True):
    tokenizer = Tokenizer(models.WordLevel({word: i for i, word in enumerate(WORDS)}, "[UNK]"))
    tokenizer.pre_tokenizer = pre_tokenizers.Whitespace()
    tokenizer.decoder = decoders.WordPiece(cleanup=False)
    if pairs:
        tokenizer.post_processor = processors.TemplateProcessing(
            "[CLS] $A [SEP]", "[CLS] $A [SEP] $B [SEP]", [("[CLS]", 2), ("[SEP]", 3)]
        )
    special = {"pad_token": "[PAD]", "unk_token": "[UNK]", "cls_token": "[CLS]"}
    return transformers.PreTrainedTokenizerFast(
        tokenizer_object=tokenizer, sep_token="[SEP]", eos_token="[SEP]", **special
    )


class TinyModels:
    """Each method returns a checkpoint folder, made once for each set of arguments."""

    def __init__(self, folder):
        self.folder = folder
        self.saved = {}

    def generator(self, model_type="llama", seed=0, **settings):
        auto = "AutoModelForSeq2SeqLM" if model_type == "t5" else "AutoModelForCausalLM"
        settings = {"eos_token_id": 3, "bos_token_id": 2, "max_position_embeddings": 256} | settings
        return self.save(auto, model_type, seed, settings, pairs=False)

    def fixed_generator(self):
        """Six layers, whose weights do not depend on how a library initialises them."""
        folder = self.folder / "fixed"
        if not folder.exists():
            start = self.generator(num_hidden_layers=6)
            model = transformers.AutoModelForCausalLM.from_pretrained(start)
            # Unlike NumPy's newer generators, this one keeps its stream from release to release.
            random = np.random.RandomState(0)
            for _, weights in sorted(model.named_parameters()):
                if weights.ndim == 2:
                    weights.data = torch.tensor(random.normal(0, 0.4, weights.shape)).float()
            # The end token takes the place of a frequent word, so that some texts end early.
            head = model.lm_head.weight.data
            head[WORDS.index("[SEP]")] = 1.1 * head[WORDS.index("11")]
            model.save_pretrained(folder)
            tiny_tokenizer(pairs=False).save_pretrained(folder)
        return str(folder)

    def classifier(self, model_type="bert", labels=NLI_LABELS, seed=0, **settings):
        settings = {"id2label": dict(enumerate(labels)), "max_position_embeddings": 64} | settings
        return self.save("AutoModelForSequenceClassification", model_type, seed, settings)

    def deberta_v3(self, position_buckets=16):
        return self.classifier(
            "deberta-v2",
            num_hidden_layers=3,
            share_att_key=True,
            position_biased_input=False,
            norm_rel_ebd="layer_norm",
            position_buckets=position_buckets,
            type_vocab_size=0,
        )

    def save(self, auto_class, model_type, seed=0, settings=None, pairs=True):
        key = repr((auto_class, model_type, seed, settings))
        if key not in self.saved:
            folder = self.saved[key] = self.folder / f"{model_type}-{len(self.saved)}"
            settings = SIZES | SPECIFIC.get(model_type, {}) | (settings or {})
            config = transformers.AutoConfig.for_model(model_type, **settings)
            torch.manual_seed(seed)
            getattr(transformers, auto_class).from_config(config).save_pretrained(folder)
            tiny_tokenizer(pairs).save_pretrained(folder)
        return str(self.saved[key])
