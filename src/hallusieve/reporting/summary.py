"""What `score` and `calibrate` print when they end."""

import heapq
from array import array
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from typing import TextIO

from hallusieve.calibration.file import Calibration
from hallusieve.data.groups import group_keys
from hallusieve.detector.result import Result
from hallusieve.files import InputRow
from hallusieve.records import OK, Gap, Row
from hallusieve.reporting.artefacts import cell_text
from hallusieve.reporting.breakdown import Breakdown
from hallusieve.reporting.console import printable, rivals_text
from hallusieve.stats import metrics
from hallusieve.stats.splits import group_numbers
from hallusieve.text.normalising import answer_counts

_MOST_DOUBTFUL = 5
_MOST_PASSAGES = 8
_MOST_VALUES = 40
# A bootstrap of more would outweigh the scoring itself, in time and in memory.
_MOST_ROWS_FOR_INTERVAL = 2000


class Summary:
    """Keeps two numbers for each labelled row, and nothing else that grows but `breakdowns`."""

    def __init__(self, breakdowns: Sequence[Breakdown] = (), has_flags: bool = False) -> None:
        self.breakdowns, self.has_flags = breakdowns, has_flags
        self.checked_against_prompt = 0
        self.statuses: Counter[str] = Counter()
        self.first_reasons: dict[str, str | None] = {}
        self.methods: Counter[str | None] = Counter()
        self.flags: Counter[tuple[bool | None, int | None]] = Counter()
        self.doubtful: list[tuple[float, int, InputRow, Result]] = []
        self.scores, self.labels = array("d"), array("b")
        self.first_labelled: list[Row] = []

    @property
    def skipped(self) -> int:
        return self.statuses.total() - self.statuses[OK]

    @property
    def flagged(self) -> int:
        return sum(count for (flag, _), count in self.flags.items() if flag)

    @property
    def undecided(self) -> int:
        return sum(count for (flag, _), count in self.flags.items() if flag is None)

    @property
    def flagged_share(self) -> float:
        return self.flagged / max(self.statuses[OK], 1)

    def count(self, gap: Gap | None) -> None:
        reason, status = gap or (None, OK)
        self.statuses[status] += 1
        self.first_reasons.setdefault(status, reason)

    def add(self, given: InputRow, result: Result) -> None:
        self.count(Gap(result.reason, result.status) if result.reason else None)
        for breakdown in self.breakdowns:
            breakdown.add(given, result.score, result.flag)
        if result.score is None or given.row is None:
            return
        if not (given.row.context or given.row.has_retrieval or result.rivals is not None):
            self.checked_against_prompt += bool(given.row.implied_context)
        doubt = result.score if result.probability is None else result.probability
        self.methods[result.method] += 1
        self.flags[result.flag, given.row.label] += 1
        keep = heapq.heappush if len(self.doubtful) < _MOST_DOUBTFUL else heapq.heappushpop
        keep(self.doubtful, (doubt, -self.statuses.total(), given, result))
        if given.row.label is not None:
            self.scores.append(result.score)
            self.labels.append(given.row.label)
            if len(self.labels) <= _MOST_ROWS_FOR_INTERVAL:
                self.first_labelled.append(given.row)


def show_summary(summary: Summary, spent: Mapping[str, int], output: str, stream: TextIO) -> None:
    lines = [
        f"{summary.statuses.total()} rows: {summary.statuses[OK]} scored, "
        + f"{summary.flagged} flagged, " * summary.has_flags
        + f"{summary.skipped} skipped",
        *_skips(summary),
    ]
    if summary.methods:
        lines.append("Methods: " + ", ".join(f"{m} {n}" for m, n in summary.methods.most_common()))
    if count := summary.checked_against_prompt:
        lines.append(f"{count} rows had only their prompt as context: all beyond it is doubted.")
    lines += [_spending(spent), *_quality(summary), *_doubtful_rows(summary), ""]
    lines += map(_breakdown, summary.breakdowns)
    if not summary.has_flags:
        lines.append(
            "No flags without --threshold or a calibration. With labelled rows, run\n`hallusieve "
            "calibrate LABELLED -o calibration.json`, then add `--calibration calibration.json`."
        )
    elif count := summary.undecided:
        lines.append(f"{count} rows have no flag: the calibration never saw their evidence.")
    if output != "-":
        lines.append(f"Wrote {output}")
    print(*lines, sep="\n", file=stream)


def show_gate(summary: Summary, limit: float, stream: TextIO) -> None:
    side = "above" if summary.flagged_share > limit else "within"
    verdict = (
        f"{summary.flagged} of {summary.statuses[OK]} scored rows are flagged "
        f"({_percent(summary.flagged_share)}), {side} the limit of {_percent(limit)}."
    )
    print(verdict if summary.statuses[OK] else "No row was scored, so none passed.", file=stream)


def show_as_read(line: int, row: Row, gap: Gap | None, reads_context: bool) -> None:
    fields = [
        ("question", row.question or "(none)"),
        ("answer", "(none)" if row.answer is None else row.answer),
    ]
    name = "context" if reads_context or gap or not row.sources else "not used"
    passages = row.sources[:_MOST_PASSAGES] or ("(none)",)
    fields += [(name, passage or "(an empty retrieval)") for passage in passages]
    if (more := len(row.sources) - _MOST_PASSAGES) > 0:
        fields.append((name, f"(and {more} more passages)"))
    for name, texts in (("samples", row.samples), ("verifier", row.verifier_samples)):
        fields += [(name, rivals_text(answer_counts(texts)))] if texts else []
    print(f"\nLine {line}" + (f", skipped: {printable(gap.reason, 200)}" if gap else ""))
    print(*(f"  {name + ':':9} {printable(text, 200)}" for name, text in fields), sep="\n")


def show_dry_run(summary: Summary, calls: Counter[str], budget: float | None) -> None:
    print(
        f"{summary.statuses.total()} rows: {summary.statuses[OK]} would be scored, "
        f"{summary.skipped} skipped",
        *_skips(summary),
        f"{calls.total()} calls at most: {calls['target']} to the target and {calls['verifier']} "
        "to the verifier, one for each sample that is not stored yet"
        + f"; and {calls['judge']} to the judge, one for each pair"
        * bool(calls["judge"]),
        sep="\n",
    )
    if budget is not None:
        print(f"Within the budget, expect about {round(budget * calls['verifier'])} of the latter.")
    print("This was a dry run: no model was called, and nothing was written.")


def show_calibration(calibration: Calibration, spent: Mapping[str, int], output: str) -> None:
    measured, promise = calibration.held_out, calibration.promise
    rate, tested = _percent(promise.max_false_alarm), measured["correct"] + measured["wrong"]
    lines = [
        f"Fitted on {measured['of_rows'] - tested} rows. The threshold was set on {tested} others: "
        f"{measured['correct']} correct answers and {measured['wrong']} hallucinations"
        + f", in {measured['groups']} questions or groups" * (measured["groups"] < tested)
        + ".",
        f"On those: AUROC {measured['auroc']:.3f}, recall {_percent(measured['recall'])}, "
        f"false alarms {_percent(measured['false_alarms'])}",
        f"Flag: probability above {calibration.threshold:.3f}",
    ]
    if any("verifier" in evidence for evidence in calibration.setting.evidence):
        lines.append(
            f"Verifier: weight λ = {calibration.combination.weight:g}, "
            f"asked about {_percent(measured['verified'])} of those rows"
            + (
                f" (budget {_percent(calibration.budget)})"
                if calibration.budget is not None
                else ""
            )
        )
    how = (
        f"with probability {_percent(promise.confidence)}"
        if promise.confidence
        else "on average over calibrations"
    )
    lines += [
        _spending(spent),
        "",
        f"Promise: at most {rate} false alarms, {how}, for data like the labelled rows.",
        f"Upper {_percent(promise.bound_confidence)} confidence bound for this calibration: "
        f"{_percent(measured['false_alarm_bound'])}."
        + f" --confidence 0.95 holds it to {rate}."
        * (promise.confidence is None),
        f"Wrote {output}",
    ]
    print(*lines, sep="\n")


def _skips(summary: Summary) -> Iterator[str]:
    for status, count in summary.statuses.most_common():
        if status != OK:
            first = printable(summary.first_reasons[status] or "", 200)
            yield f"  {count} {status}{', the first' * (count > 1)}: {first}"


def _breakdown(breakdown: Breakdown) -> str:
    from tabulate import tabulate

    header, *lines = [[printable(value), *rest] for value, *rest in breakdown.table()]
    table = tabulate(lines[:_MOST_VALUES], header, disable_numparse=True)
    more = len(lines) - _MOST_VALUES
    return f"{table}\n" + f"... and {more} more, which `hallusieve report` shows\n" * (more > 0)


def _spending(spent: Mapping[str, int]) -> str:
    models = (
        f"{spent.get(f'{role}_calls', 0)} {role} calls ({spent.get(f'{role}_tokens', 0)} tokens)"
        for role in ("target", "verifier")
    )
    return f"Spent: {', '.join(models)}, {spent.get('judged_pairs', 0)} pairs judged by a model"


def _quality(summary: Summary) -> Iterator[str]:
    scores, labels = summary.scores, summary.labels
    if len(set(labels)) == 1:
        yield f"No AUROC: all {len(labels)} labelled rows have the label {labels[0]}."
    elif len(labels) > _MOST_ROWS_FOR_INTERVAL:
        yield f"AUROC {metrics.auroc(scores, labels):.3f} on {len(labels)} labelled rows"
    elif labels:
        groups = group_numbers(group_keys(summary.first_labelled))
        measured = metrics.evaluate(["auroc"], scores, labels, groups)
        yield f"AUROC {cell_text(measured, 'auroc')} on {len(labels)} labelled rows"
    for label, name in ((1, "hallucinations"), (0, "correct answers")):
        flagged, passed = summary.flags[True, label], summary.flags[False, label]
        if flagged + passed:
            yield f"Flagged {flagged} of {flagged + passed} {name}"


def _doubtful_rows(summary: Summary) -> Iterator[str]:
    if summary.doubtful:
        yield "\nMost doubtful:"
    for doubt, _, given, result in sorted(summary.doubtful, reverse=True):
        if (row := given.row) is None:
            continue
        answer = result.drawn_answer if row.answer is None else row.answer
        question = printable(row.question, 100) if row.question else ""
        yield f"  {doubt:.2f}  line {given.line}  {question}"
        if answer is not None:
            yield f"        answer:   {printable(answer, 100)}"
        if result.compared:
            yield f"        compared: {printable(result.compared)}"
        for source, heading in (("target", "rivals:"), ("verifier", "verifier:")):
            if rivals := [
                (r["text"], r["count"]) for r in result.rivals or () if r["source"] == source
            ]:
                yield f"        {heading:9} {rivals_text(rivals)}"
        if result.spans and answer:
            span = max(result.spans, key=lambda each: each["score"])
            yield f"        doubted:  {printable(answer[span['start'] : span['end']], 100)}"
            yield f"        evidence: {printable(span['evidence'], 100)}"


def _percent(share: float) -> str:
    return f"{100 * share:.3g}%" if share < 1 else "100%"
