"""Starting hallusieve and its peers, each in an environment of its own."""

import json
import subprocess
import sys
from importlib.metadata import version
from pathlib import Path

REQUIREMENTS = {
    "uqlm": ["uqlm==0.6.7", "pyarrow<21", "datasets<4"],
    "polygraph": ["lm-polygraph==0.7.0"],
    "lettuce": ["lettucedetect==0.2.3"],
    # It calls a method of the tokenizer that Transformers 5 no longer has.
    "selfcheck": ["selfcheckgpt==0.1.7", "transformers<5", "sentencepiece", "protobuf"],
}


class Side:
    def __init__(self, name, folder):
        python = _environment(name, folder) if name in REQUIREMENTS else sys.executable
        self.log = folder / f"{name}.log"
        with self.log.open("w") as log:
            self.process = subprocess.Popen(
                [python, Path(__file__).parent / "workers" / f"side_{name}.py"],
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=log,
                text=True,
            )

    def run(self, task, checkpoint, rows):
        request = {"task": task, "checkpoint": str(checkpoint), "rows": rows}
        print(json.dumps(request), file=self.process.stdin, flush=True)
        if not (reply := self.process.stdout.readline()):
            sys.exit(f"A side stopped: see {self.log}.")
        return json.loads(reply)


def shared_checkpoint(name, folder):
    """A copy with its outputs in the order that uqlm assumes, which every side then loads."""
    copy = folder / name.replace("/", "--")
    if not (copy / "config.json").exists():
        import torch
        from transformers import AutoModelForSequenceClassification, AutoTokenizer

        model = AutoModelForSequenceClassification.from_pretrained(name)
        labels = ["contradiction", "neutral", "entailment"]
        order = [{k.lower(): i for i, k in model.config.id2label.items()}[k] for k in labels]
        head = [each for each in model.modules() if isinstance(each, torch.nn.Linear)][-1]
        head.weight.data, head.bias.data = head.weight.data[order], head.bias.data[order]
        model.config.id2label = dict(enumerate(labels))
        model.config.label2id = {label: i for i, label in enumerate(labels)}
        AutoTokenizer.from_pretrained(name).save_pretrained(copy)
        # lm-polygraph's Transformers is too old to read this list as it is now written.
        settings = json.loads((copy / "tokenizer_config.json").read_text())
        settings.pop("extra_special_tokens", None)
        (copy / "tokenizer_config.json").write_text(json.dumps(settings))
        model.save_pretrained(copy)
    return copy


def _environment(name, folder):
    python, ready = folder / name / "bin/python", folder / name / ".ready"
    if not ready.exists():
        torch = f"torch=={version('torch').partition('+')[0]}"
        subprocess.run([sys.executable, "-m", "venv", folder / name], check=True)
        subprocess.run(
            [python, "-m", "pip", "install", "-q", torch, *REQUIREMENTS[name]], check=True
        )
        ready.touch()
    return python
