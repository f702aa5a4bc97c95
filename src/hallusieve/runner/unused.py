"""Which settings cannot affect a job, and why."""

from collections.abc import Mapping, Sequence, Set
from contextlib import suppress

from hallusieve.catalog import build_methods
from hallusieve.data.questions import is_answered
from hallusieve.errors import HallusieveError
from hallusieve.evidence.interface import NEEDS
from hallusieve.methods.base import Learned, Method, fitting_needs_of, needs_no_judge, on_demand
from hallusieve.records import CROSS, LIKELIHOODS, OWN, P_FALSE, STATES, TWO_SAMPLES, Config, Row
from hallusieve.runner.loading import load_questions, roles_to_ask, roles_with_spare_samples

# From a key, or a whole section, to the reason. None exempts a key from its section's reason.
Unused = dict[str, str | None]

_DECODING = [
    f"sampling.{name}"
    for name in ("temperature", "answer_temperature", "max_new_tokens", "single_line")
]
_DRAWING = [*_DECODING, "sampling.first_index", "prompt"]
_SAMPLED = ["sampling", "prompt", "target", "verifier", "labels", "method", "analysis", "matrices"]
_STUDY = [*_DRAWING, "target", "verifier", "dataset", "matrices", "limit", "evaluation.baseline"]
_STUDY += ["evaluation.show", "evaluation.fit_on"]
_NEVER_READ = {
    "halluformer.train_and_test": [*_SAMPLED, "evaluation"],
    "contexts.evaluate": [*_SAMPLED, "evaluation", "dataset", "trainer"],
    "contexts.fit": [*_SAMPLED, "dataset", "trainer"],
    "contexts.training.train": [*_SAMPLED, "dataset", "judge", "baseline_judge"],
    "contexts.speed.measure_speed": [*_SAMPLED, "evaluation", "dataset", "trainer"],
    "verify_when_uncertain.matrices.write_matrices": [
        "target",
        "verifier",
        "method",
        "analysis",
        "evaluation",
    ],
    "verify_when_uncertain.oracles.fit_oracles": [*_STUDY, "judge", "analysis"],
    "promise.check_promise": [*_STUDY, "method", "analysis", "evaluation", "seed"],
    "leaderboard.job.rank_methods": [*_STUDY, "analysis", "labels"],
    "inner_states.job.compare_methods": ["analysis", "evaluation.baseline", "evaluation.show"],
    "reproduce.reproduce": [*_STUDY, "judge", "evaluation.fit_rows"],
}


def unused_settings(config: Config) -> Unused:
    job = config["job"].removeprefix("hallusieve.").removeprefix("studies.")
    if job == "runner.job.evaluate":
        methods, rows = build_methods(config["method"]), None
        if "answer_is" in config["dataset"] and not config["matrices"]:
            rows = load_questions(config).rows
        return unused_in_evaluation(config, methods, rows)
    unused: Unused = dict.fromkeys(_NEVER_READ.get(job, ()), "this experiment does not read it")
    if job == "contexts.training.train" and config["grounding"]["weights"]:
        unused["words.design"] = "the design is that of grounding.weights"
    return unused


def why_unused(key: str, unused: Unused) -> str | None:
    """The most particular rule decides."""
    rules = (rule for rule in unused if rule == key or key.startswith(f"{rule.rstrip('.')}."))
    return unused.get(max(rules, key=len, default=""))


def unused_in_evaluation(
    config: Config, named: Mapping[str, Method], rows: Sequence[Row] | None
) -> Unused:
    """`rows` are the user's own, if the data set is theirs."""
    unused: Unused = dict.fromkeys(("trainer", "encoder"), "nothing is trained with it")
    if config["evaluation"]["baseline"] not in named:
        unused["evaluation.baseline"] = f"the methods that run are {', '.join(named)}"

    methods = named.values()
    needs = {
        need for each in methods for need in (*fitting_needs_of(each, NEEDS), *on_demand(each))
    }
    is_fitted = config["analysis"].keys() - {"mixture"} or any(
        isinstance(each, Learned) for each in methods
    )
    if not is_fitted:
        unused |= dict.fromkeys(("evaluation.folds", "evaluation.fit_rows"), "no method is fitted")
    elif config["evaluation"]["fit_on"]:
        unused["evaluation.folds"] = "evaluation.fit_on takes the place of folds"
    if not config["analysis"]:
        unused |= _not_needed(needs)
    if config["matrices"]:
        unused |= _replayed()
    else:
        unused |= _live(config, rows, "verifier" not in unused, P_FALSE in needs)
        if STATES in needs:
            # The target reads each text after its prompt, even where it draws none.
            unused |= {"target": None, "prompt": None}
    if not is_fitted and (cause := _why_no_other_samples(config, unused)):
        unused["seed"] = f"no method is fitted, and {cause}"
    if "sampling.verifier_samples" in unused:
        unused["dataset.verifier_samples"] = unused["sampling.verifier_samples"]
    return unused


def _not_needed(needs: Set[str]) -> Unused:
    unused: Unused = {}
    if CROSS not in needs:
        reason = "none of the methods asks the verifier"
        unused |= dict.fromkeys(("verifier", "sampling.verifier_samples"), reason)
    if needs_no_judge(needs):
        unused["judge"] = "none of the methods compares texts"
    if needs.isdisjoint((OWN, TWO_SAMPLES, CROSS, LIKELIHOODS)):
        keys = "sampling.samples", "dataset.samples"
        unused |= dict.fromkeys(keys, "none of the methods reads samples")
    return unused


def _why_no_other_samples(config: Config, unused: Unused) -> str | None:
    if not config["matrices"]:
        return unused.get("sampling.first_index")
    # The job itself says what is wrong with its matrices.
    with suppress(HallusieveError):
        if set(roles_with_spare_samples(config)) - unused.keys():
            return None
    return "every stored sample is used, which leaves no others to choose"


def _replayed() -> Unused:
    reason = "matrices= replays samples that were drawn and judged before"
    sections = "judge", "dataset", "labels", "target", "verifier"
    unused: Unused = dict.fromkeys((*_DRAWING, "evaluation.show"), reason)
    # The trailing dot leaves the choice of the group itself to the other rules.
    unused |= {f"{section}.": reason for section in sections}
    read = "labels.rule", "target.parameters", "verifier.parameters"
    return unused | dict.fromkeys((*read, *(f"{section}.name" for section in sections)))


def _live(
    config: Config, rows: Sequence[Row] | None, asks_verifier: bool, asks_p_false: bool
) -> Unused:
    unused: Unused = {}
    asked = {"target", "verifier"} if asks_verifier else {"target"}
    has_verifier = "_target_" in config["verifier"]
    if rows is not None:
        has_verifier |= any(row.verifier_samples for row in rows)
        if is_answered(rows):
            asked.intersection_update(roles_to_ask(rows, asks_p_false))
            for role in {"target", "verifier"} - asked:
                unused |= {role: f"no row needs a sample of the {role}", f"{role}.parameters": None}
        if all(row.label is not None for row in rows):
            unused["labels"] = "every row brings its label"
    if not has_verifier:
        unused["sampling.verifier_samples"] = "there is no verifier"
    drawn = [config[role]["_target_"] for role in asked if "_target_" in config[role]]
    if not drawn:
        return unused | dict.fromkeys(_DRAWING, "no sample is drawn for these rows")
    if all(target.endswith(".RecordedSampler") for target in drawn):
        unused |= dict.fromkeys((*_DECODING, "prompt"), "the models' answers are recordings")
    return unused
