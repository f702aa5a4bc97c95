"""Which output of an NLI checkpoint means what. Checkpoints disagree, so it is never assumed."""

import re
from collections.abc import Mapping, Sequence

from hallusieve.errors import HallusieveError
from hallusieve.records import CONTRADICT, ENTAIL, NEUTRAL

LabelNames = Sequence[str] | Mapping[str | int, str]

# A two-class head cannot tell neutral from contradiction. Like the lexical judge, it says the
# latter, so that answers which do not entail each other stay apart in every score.
_CLASS_NAMES = {
    ENTAIL: r"entail(ment|s|ed)?|support(s|ed)?",
    NEUTRAL: r"neutral|notenoughinfo|nei",
    CONTRADICT: r"contradict(ion|s|ory)?|refute[sd]?|no[tn]entail(ment|ed)?|unsupported",
}


def output_classes(source: str, id2label: Mapping[int, str], given: LabelNames | None) -> list[int]:
    """Our class for each output. `given` names the outputs in order, or by position or old name."""
    own = [id2label[position] for position in sorted(id2label)]
    if isinstance(given, Mapping):
        renamed = {str(key): name for key, name in given.items()}
        names = [renamed.get(name, renamed.get(str(i), name)) for i, name in enumerate(own)]
    else:
        names = list(given or own)
    found = [known for name in names if (known := _class_of(name)) is not None]
    if not (len(own) == len(names) == len(set(found)) >= 2 and ENTAIL in found):
        raise HallusieveError(
            f"Cannot tell what the {len(own)} outputs of {source} mean from the names {names}. "
            "If it is an NLI model, name them in order, for example "
            "'judge.labels=[contradiction,neutral,entailment]'."
        )
    return found


def _class_of(name: str) -> int | None:
    letters = re.sub(r"[^a-z]", "", str(name).lower())
    return next((c for c, pattern in _CLASS_NAMES.items() if re.fullmatch(pattern, letters)), None)
