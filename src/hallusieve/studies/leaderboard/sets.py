"""The sets: files in the row format, named `<data>--<model>.jsonl`."""

import hashlib
from collections.abc import Mapping
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

import numpy as np

from hallusieve.errors import HallusieveError
from hallusieve.files import read_rows
from hallusieve.records import Mask, Row
from hallusieve.text.hashing import digest

# Ciosek et al. fit on the questions before this one, and test on the rest.
_FIRST_TESTED_PROMPT = 200


@dataclass(frozen=True)
class AnswerSet:
    """`parts` has each row's labelled sentences or claims, and `shares` how much of it is false.

    Settings are chosen on the `development` rows, and figures are measured on the others.
    """

    data: str
    model: str
    rows: list[Row]
    development: Mask
    parts: list[list[Mapping[str, Any]]]
    shares: list[float | None]

    @classmethod
    def read(cls, path: Path, samples: int) -> "AnswerSet":
        """Rows with labelled parts keep all their samples, as in the papers that made them."""
        rows, given = [], []
        # The only contexts are the stories of word problems, which are no evidence for an answer.
        for each in read_rows(path, {"context": ""}):
            if (row := each.row) is None or row.label is None or row.id is None:
                problem = each.problem or "it needs an id and a label"
                raise HallusieveError(f"{path}: line {each.line}: {problem}.")
            kept = None if _parts(each.fields) else samples
            rows.append(replace(row, samples=row.samples and row.samples[:kept]))
            given.append(each.fields)
        data, _, model = path.stem.partition("--")
        return cls(
            data,
            model or str(given[0].get("model", "")),
            rows,
            np.array([_is_development(fields) for fields in given]),
            [_parts(fields) for fields in given],
            [fields.get("passage_score", fields.get("false_share")) for fields in given],
        )

    def seeded(self, count: int, seed: int) -> "AnswerSet":
        """That many tested rows, or all rows if fewer are tested. They lose their verifier samples.

        The choice is by id, so that sets with the same questions keep the same ones.
        """
        tested = np.flatnonzero(~self.development).tolist()
        kept = list(range(len(self.rows)))
        if len(tested) >= count:
            kept = sorted(sorted(tested, key=lambda i: digest(seed, self.rows[i].id))[:count])
        return replace(
            self,
            rows=[replace(self.rows[i], verifier_samples=None) for i in kept],
            development=self.development[kept],
            parts=[self.parts[i] for i in kept],
            shares=[self.shares[i] for i in kept],
        )


def _parts(fields: Mapping[str, Any]) -> list[Mapping[str, Any]]:
    parts = fields.get("sentences") or fields.get("claims") or ()
    return [part for part in parts if part["label"] is not None]


def _is_development(fields: Mapping[str, Any]) -> bool:
    """Never change this: the present settings were chosen on exactly these rows."""
    if "prompt_index" in fields:
        return bool(fields["prompt_index"] < _FIRST_TESTED_PROMPT)
    if _parts(fields):
        return int(digest(fields["id"]), 16) % 5 == 0
    return int(hashlib.sha256(str(fields["id"]).encode()).hexdigest(), 16) % 4 == 0
