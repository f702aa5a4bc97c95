"""Many sequences read by a causal model as one, with every common beginning computed once."""

import inspect
from collections.abc import Iterator, Sequence
from itertools import count
from typing import Any, NamedTuple

import numpy as np
import torch
from transformers import DynamicCache

# Architectures that take any attention mask, and whose cache is plain keys and values.
_KNOWN = {"gpt2", "gpt_neox", "llama", "mistral", "mixtral", "qwen2", "qwen3"}
# A mask is (new tokens × all tokens), so a long prompt is read in parts.
_TOKENS_PER_PASS = 512


def suits_a_tree(config: Any) -> bool:
    return config.model_type in _KNOWN and not getattr(config, "sliding_window", None)


def cache_argument(model: Any) -> str:
    """Transformers renamed it within version 5."""
    return "cache" if "cache" in inspect.signature(model.forward).parameters else "past_key_values"


class Pass(NamedTuple):
    """The model's output on the nodes in these `slots` of the cache, some of them `with_logits`.

    `paths` has the slots of each sequence's tokens.
    """

    output: Any
    slots: range
    with_logits: list[int]
    paths: list[list[int]]


class TokenTree:
    """A node is a token after a given beginning. A mask lets it see only its ancestors.

    The cache keeps the nodes of the latest sequences, in any order, and needs no padding.
    """

    def __init__(self, model: Any) -> None:
        self.model = model
        self._cache_argument = cache_argument(model)
        self._numbers = count()
        self._nodes: dict[tuple[int, int], int] = {}
        self._cached: list[int] = []
        self._cache = DynamicCache()

    def __len__(self) -> int:
        return len(self._cached)

    def next_logits(self, sequences: Sequence[Sequence[int]]) -> torch.Tensor:
        """Shape (sequence, vocabulary), on the CPU."""
        end = slice(-1, None)
        logits: dict[int, torch.Tensor] = {}
        for each in self.passes(sequences, shown=end, with_logits=end):
            if each.with_logits:
                logits.update(
                    zip(each.with_logits, each.output.logits[0].float().cpu(), strict=True)
                )
        return torch.stack([logits[path[-1]] for path in each.paths])

    @torch.inference_mode()
    def passes(
        self,
        sequences: Sequence[Sequence[int]],
        shown: slice,
        with_logits: slice,
        size: int = _TOKENS_PER_PASS,
        **options: Any,
    ) -> Iterator[Pass]:
        """Read what the cache lacks, `size` tokens at a time. `options` go to the model.

        Outputs are not cached, so the `shown` part of each sequence is read even if it is known.
        """
        paths = self._paths(sequences)
        places = {
            node: (row, depth) for row, path in enumerate(paths) for depth, node in enumerate(path)
        }
        kept = self._keep(places.keys() - {node for path in paths for node in path[shown]})
        # Parents have lower numbers than their children.
        nodes = kept + sorted(places.keys() - set(kept))
        slots = {node: slot for slot, node in enumerate(nodes)}
        paths = [[slots[node] for node in path] for path in paths]
        on_path = np.zeros((len(paths), len(nodes)), bool)
        for row, path in enumerate(paths):
            on_path[row, path] = True
        rows, depths = np.array([places[node] for node in nodes]).T
        predicting = {slot for path in paths for slot in path[with_logits]}

        for start in range(len(kept), len(nodes), size):
            stop = min(start + size, len(nodes))
            new = slice(start, stop)
            tokens = [sequences[row][depth] for row, depth in map(places.__getitem__, nodes[new])]
            sees = on_path[rows[new], :stop] & (depths[:stop] <= depths[new, None])
            wanted = [slot for slot in range(start, stop) if slot in predicting]
            output = self._read(tokens, depths[new], sees, [s - start for s in wanted], options)
            yield Pass(output, range(start, stop), wanted, paths)
        self._cached = nodes

    def _paths(self, sequences: Sequence[Sequence[int]]) -> list[list[int]]:
        earlier, nodes, paths = self._nodes, {}, []
        for sequence in sequences:
            path, node = [], -1
            for token in sequence:
                if (step := (node, token)) not in nodes:
                    nodes[step] = earlier[step] if step in earlier else next(self._numbers)
                path.append(node := nodes[step])
            paths.append(path)
        self._nodes = nodes
        return paths

    def _keep(self, wanted: set[int]) -> list[int]:
        """Cut the cache down. It counts as empty until the pass ends, which an error may stop."""
        cached, self._cached = self._cached, []
        slots = [slot for slot, node in enumerate(cached) if node in wanted]
        if not slots:
            self._cache = DynamicCache()
        elif len(slots) < len(cached):
            index = torch.tensor(slots)
            layers: Any = self._cache.layers
            for layer in layers:
                layer.keys, layer.values = (
                    states.index_select(-2, index.to(states.device))
                    for states in (layer.keys, layer.values)
                )
        return [cached[slot] for slot in slots]

    def _read(
        self,
        tokens: list[int],
        positions: np.ndarray,
        sees: np.ndarray,
        with_logits: list[int],
        options: dict[str, Any],
    ) -> Any:
        device, dtype = self.model.device, self.model.dtype
        mask = torch.zeros(sees.shape, dtype=dtype)
        mask.masked_fill_(torch.from_numpy(~sees), torch.finfo(dtype).min)
        network = self.model.base_model
        if with_logits:
            network, options = self.model, options | {"logits_to_keep": torch.tensor(with_logits)}
        return network(
            torch.tensor([tokens], device=device),
            attention_mask=mask[None, None].to(device),
            position_ids=torch.tensor(positions, device=device)[None],
            use_cache=True,
            **{self._cache_argument: self._cache},
            **options,
        )
