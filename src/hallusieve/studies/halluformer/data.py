"""The rows that a HalluFormer job trains and tests on."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Literal, NamedTuple

from pydantic import PositiveInt

from hallusieve.catalog import build
from hallusieve.data.questions import GOLD, QuestionFile
from hallusieve.errors import HallusieveError, InvalidCell
from hallusieve.files.validation import validated
from hallusieve.halluformer.learned import LearnedRows
from hallusieve.halluformer.sources import LabelledFile, LabelledSet
from hallusieve.records import Config, Row


@dataclass(frozen=True)
class _Choices:
    train_rows: PositiveInt | None
    validation_rows: PositiveInt | None
    limit: PositiveInt | None
    test_on: Literal["test", "validation"]


class Data(NamedTuple):
    name: str
    train: list[Row]
    validation: list[Row]
    tests: dict[str, list[Row]]
    learned: LearnedRows


class _LoadedSet(NamedTuple):
    """`path` is that of a file of rows, which may overlap with what a model learned."""

    name: str
    splits: dict[str, list[Row]]
    path: str | None

    def rows(self, split: str, most: int | None) -> list[Row]:
        rows = self.splits.get(split, [])[:most]
        if len({row.label for row in rows}) < 2:
            labels = f", all with the label {rows[0].label}" if rows else ""
            advice = "Use more rows" if self.path else "Use more rows, or loosen its filters"
            raise HallusieveError(
                f"{self.path or self.name} has {len(rows)} {split} rows here{labels}, and both "
                f"labels are needed among them. {advice}."
            )
        return rows

    def without(self, learned: LearnedRows, notes: list[str]) -> "_LoadedSet":
        if not self.path:
            return self
        unseen = learned.unseen(self.splits["test"])
        if left_out := len(self.splits["test"]) - len(unseen):
            if not unseen:
                raise HallusieveError(
                    f"The model has seen every test row of {self.path}. Test it on other rows."
                )
            notes.append(
                f"{left_out} rows of {self.path} are not tested: the model saw them, or their "
                "group's context, in training or validation."
            )
        return self._replace(splits=self.splits | {"test": unseen})


def load_data(
    config: Config, count_tokens: Callable[[Row], int], trains: bool, notes: list[str]
) -> Data:
    """Loads the blind sets too, so that a missing file shows before training and not after."""
    settings = config["halluformer"]
    try:
        chosen = validated(_Choices, {**settings, "limit": config["limit"]})
    except ValueError as error:
        raise HallusieveError(f"Cannot use the setting {error}.") from None
    own = _load(config["dataset"], count_tokens, notes, is_split=not settings["trained"])
    sets = [own, *(_load(each, count_tokens, notes, False) for each in config["blind"].values())]
    if len({each.name for each in sets}) < len(sets):
        raise HallusieveError("Two test sets have one name. Give one another: blind.KEY.name=...")

    train: list[Row] = []
    validation: list[Row] = []
    if trains:
        if "train" not in own.splits:
            raise InvalidCell(
                f"{own.name} is for testing only. Test a model on it with "
                "halluformer.trained=FOLDER, or train on multinli and add "
                f"+dataset@blind.test={config['dataset']['name']}."
            )
        train = own.rows("train", chosen.train_rows)
        validation = own.rows("validation", chosen.validation_rows)

    if settings["trained"]:
        learned = LearnedRows.read(Path(str(settings["trained"])).expanduser())
    else:
        learned = LearnedRows.of([*train, *validation])
    if chosen.test_on == "validation":
        most = chosen.validation_rows
        tests = {f"{each.name}_validation": each.rows("validation", most) for each in sets}
        return Data(own.name, train, validation, tests, learned)
    tests = {each.name: each.without(learned, notes).rows("test", chosen.limit) for each in sets}
    return Data(own.name, train, validation, tests, learned)


def _load(
    declaration: Config, count_tokens: Callable[[Row], int], notes: list[str], is_split: bool
) -> _LoadedSet:
    source = build(declaration, "the data set") if isinstance(declaration, dict) else None
    if isinstance(source, QuestionFile) and source.path:
        if source.answer_is == GOLD:
            raise InvalidCell("HalluFormer learns from judged answers, not with answer_is=gold.")
        source = LabelledFile(str(source.path), source.columns, is_split=is_split)
    if not isinstance(source, LabelledSet):
        raise InvalidCell(
            "HalluFormer needs contexts with labelled answers: dataset=multinli, anah, "
            "ragtruth_qa or file, and for a blind set +dataset@blind.anah=anah."
        )
    splits = source.splits(count_tokens)
    notes += [note for note in source.notes if note not in notes]
    name = "_".join(filter(None, (declaration["name"], source.variant)))
    return _LoadedSet(name, splits, source.path if isinstance(source, LabelledFile) else None)
