"""What HalluFormer needs of a data set, and files of labelled rows as one."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import NoReturn, Protocol, runtime_checkable

from hallusieve.data.files import read_rows
from hallusieve.errors import HallusieveError, InvalidCell
from hallusieve.hashing import digest
from hallusieve.records import Row


@runtime_checkable
class Source(Protocol):
    """`variant` extends the data set's name where a setting makes it a different task."""

    notes: list[str]

    @property
    def variant(self) -> str: ...

    def splits(self, count_tokens: Callable[[Row], int]) -> dict[str, list[Row]]:
        """Rows for test, and perhaps train and validation. Any first few are a random subset."""


@dataclass
class LabelledFile:
    """Rows with a context, an answer and a label, for testing. `path` may lie under `data`."""

    path: str
    columns: Mapping[str, str] | None = None
    data: str | None = None
    notes: list[str] = field(default_factory=list, init=False)
    variant = ""

    def load(self) -> NoReturn:
        raise InvalidCell(f"{self.path} holds answers already. It is for experiment=halluformer.")

    def splits(self, count_tokens: Callable[[Row], int]) -> dict[str, list[Row]]:
        path = Path(self.data or ".").expanduser() / Path(self.path).expanduser()
        if not path.is_file():
            raise HallusieveError(
                f"There is no file {path}. Point HALLUSIEVE_DATA (paths.data) at the folder that "
                f"holds {self.path}, or give the data set's path in full."
            )
        rows = []
        for number, read in enumerate(read_rows(path, self.columns), start=1):
            row = read.row
            if row is None or row.answer is None or row.label is None or not row.context:
                problem = read.problem or "it needs a context, an answer and a label"
                raise HallusieveError(f"Cannot test on line {read.line} of {path}: {problem}.")
            # Numbered afresh: a file's own ids may repeat, or name the model that answered.
            rows.append(
                Row(
                    id=str(number),
                    question=row.question,
                    context=row.context,
                    answer=row.answer,
                    label=row.label,
                )
            )
        return {"test": sorted(rows, key=lambda row: digest(row.id))}
