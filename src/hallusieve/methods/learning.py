"""Fitting a method, and what it learned as plain JSON.

What a method learned is the attributes that `fit` set: numbers, text, arrays, and lists and dicts
of those. A method that holds anything else has `state()`, which returns such values, and
`restore(state)`.
"""

import copy
import json
from typing import Any

import numpy as np

from hallusieve.errors import BrokenMethod, CallsFailed, HallusieveError, MissingEvidence, described
from hallusieve.evidence import Evidence
from hallusieve.methods.applying import apply
from hallusieve.methods.base import Learned, fitting_needs_of, summaries_of
from hallusieve.records import Ints

# All fitted rows are cut to one number of samples. This share may be left out for having fewer.
_SHARE_WITH_TOO_FEW = 0.1
_ARRAY = "numpy array of"


def fitted(method: Learned, evidence: Evidence, labels: Ints) -> Learned:
    """A fitted copy, which has learned from no row that lacks evidence or whose calls failed."""
    rows = _usable(method, evidence)
    needs = fitting_needs_of(method, evidence.take(rows).needs_met)
    evidence.expect(summaries_of(method))
    learner = None
    while (gaps := evidence.take(rows).gaps(needs)) or learner is None:
        if not len(rows := np.delete(rows, list(gaps))):
            raise HallusieveError(f"No row is left to fit on: {next(iter(gaps.values())).reason}.")
        try:
            learner = copy.deepcopy(method)
            returned = learner.fit(evidence.take(rows), labels[rows])
            learner = returned if isinstance(returned, Learned) else learner
        except CallsFailed:
            # Where the evidence knows the rows that failed, the next round leaves them out.
            if not evidence.take(rows).gaps(needs):
                raise
        except HallusieveError:
            raise
        except Exception as error:
            raise BrokenMethod(f"fitting raised {described(error)}") from error
    if evidence.take(rows).leave_out_missing():
        return fitted(method, evidence, labels)
    return learner


def saved_state(method: Learned, learner: Learned, evidence: Evidence) -> Any:
    """What `learner` knows beyond `method`, proved by scoring these rows with a restored copy."""
    advice = "give it state() and restore(state), to pass what it learned as numbers and arrays"
    try:
        state = learner.state() if hasattr(learner, "state") else _changes(method, learner)
        state = json.loads(json.dumps(state, default=_encoded))
        before, after = apply(learner, evidence), apply(restored(method, state), evidence)
    except (TypeError, ValueError) as error:
        raise BrokenMethod(f"it cannot be saved without pickle ({error}); {advice}") from error
    if not np.allclose(before, after, atol=1e-5, equal_nan=True):
        raise BrokenMethod(f"the attributes that its fit sets do not restore it; {advice}")
    return state


def restored(method: Learned, state: Any) -> Learned:
    learner, decoded = copy.deepcopy(method), json.loads(json.dumps(state), object_hook=_decoded)
    if hasattr(learner, "restore"):
        learner.restore(decoded)
    else:
        vars(learner).update(decoded)
    return learner


def _usable(method: Learned, evidence: Evidence) -> Ints:
    usable, lack = np.zeros(len(evidence), bool), MissingEvidence("needs rows to fit on")
    for alike in evidence.alike():
        try:
            fitting_needs_of(method, evidence.take(alike).needs_met)
            usable[alike] = True
        except MissingEvidence as error:
            lack = error
    if not usable.any():
        raise lack
    for counts in map(evidence.counts, ("target", "verifier")):
        usable &= counts >= np.quantile(counts[usable], _SHARE_WITH_TOO_FEW, method="lower")
    return np.flatnonzero(usable)


def _changes(method: Learned, learner: Learned) -> dict[str, Any]:
    before = {name: _spelt(value) for name, value in vars(method).items()}
    return {name: new for name, new in vars(learner).items() if before.get(name) != _spelt(new)}


def _spelt(value: Any) -> str:
    """A text by which to compare an attribute with its deep copy, where == may not work."""
    try:
        return json.dumps(value, default=_encoded)
    except TypeError:
        return type(value).__name__


def _encoded(value: Any) -> Any:
    if isinstance(value, np.generic):
        return value.item()
    if isinstance(value, np.ndarray) and value.dtype.kind in "biuf":
        return {_ARRAY: value.dtype.name, "values": value.tolist()}
    raise TypeError(f"it holds a {type(value).__name__}")


def _decoded(value: dict[str, Any]) -> Any:
    return np.array(value["values"], value[_ARRAY]) if _ARRAY in value else value
