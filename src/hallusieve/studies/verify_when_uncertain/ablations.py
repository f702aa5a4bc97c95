"""One setting changed at a time, each paired against its usual value."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from hallusieve.evaluation.measures import Columns
from hallusieve.evidence.labels import RULES
from hallusieve.methods.anchored import AnchoredMixture
from hallusieve.methods.consistency import Mixture
from hallusieve.stats.resampling import with_interval
from hallusieve.studies.verify_when_uncertain.study import Results, Study, mean_auroc

_FIXED = ("mpd", "mixture", "anchored_mixture")
_BY_METHOD = ("method",)
_LEARNED = ("tuned_mixture", "tuned_anchored_mixture", "sequential")


def ablate_lexical(study: Study) -> None:
    """Means over the cells of the main verifier."""
    values, cells_with = study.settings["ablations"], partial(study.of_main_verifier, "lexical")
    for setting in ("samples", "verifier_samples"):
        variants = {n: cells_with(**{setting: n}) for n in values[setting]}
        study.table(f"ablation_{setting}", _compared(setting, variants, _FIXED), _BY_METHOD)
    variants = {n: cells_with(fit_rows=n) for n in values["fit_rows"]}
    study.table("ablation_fit_rows", _compared("fit_rows", variants, _LEARNED), _BY_METHOD)
    by_rule = {rule: cells_with(rule=rule) for rule in RULES}
    study.table("ablation_label_rule", _compared("label_rule", by_rule, _FIXED), _BY_METHOD)

    answers = {"most frequent": cells_with(), "single": study.of_main_verifier("lexical_single")}
    rows = []
    for answer, cells in answers.items():
        for method, plain in (("anchored", "mpd"), ("tuned_anchored_mixture", "tuned_mixture")):
            auroc = mean_auroc(cells, method)
            gain = with_interval("gain", auroc - mean_auroc(cells, plain))
            names = {"answer": answer, "method": method}
            rows.append(names | with_interval("auroc", auroc) | {"over": plain} | gain)
    study.table("ablation_answer", rows)


def ablate_nli(study: Study) -> None:
    """On one cell, and on the questions that all of its matrix sets have."""
    cell = study.settings["nli_cell"]
    sets = {
        name: stored
        for name in cell["sets"]
        for stored in study.matrices(name)
        if stored.folder.name == cell["dataset"]
    }
    if missing := [name for name in cell["sets"] if name not in sets]:
        study.run.notes.append(f"The NLI ablation lacks the matrices {', '.join(missing)}.")
    usual = cell["sets"][0]
    if usual not in sets:
        return
    shared = set.intersection(*(set(stored.ids) for stored in sets.values()))
    ids = [key for key in sets[usual].ids if key in shared][: cell["questions"]]
    variants = {
        name: [study.replayed(stored.only(ids), cell["target"], study.settings["verifier"])]
        for name, stored in sets.items()
    }
    noncontradict = {
        "mpd": Mixture(0.0, "noncontradict"),
        "mixture": Mixture(affinity="noncontradict"),
        "anchored_mixture": AnchoredMixture(affinity="noncontradict"),
    }
    other_affinity = replace(variants[usual][0], methods=noncontradict, scored={})
    variants[f"{usual}, affinity noncontradict"] = [other_affinity]
    rows = _compared("judge", variants, _FIXED)
    study.table("ablation_nli", [row | {"questions": len(ids)} for row in rows], _BY_METHOD)


def _compared(
    setting: str, variants: Mapping[Any, Sequence[Results]], methods: Sequence[str]
) -> list[Columns]:
    """The first variant is the usual one."""
    rows = []
    for method in methods:
        means = {value: mean_auroc(cells, method) for value, cells in variants.items()}
        usual = next(iter(means.values()))
        rows += [
            {"method": method, setting: "all" if value is None else value}
            | with_interval("auroc", auroc)
            | with_interval("difference", auroc - usual)
            for value, auroc in means.items()
        ]
    return rows
