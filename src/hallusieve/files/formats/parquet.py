"""Parquet, in and out. Imported only when needed, as pyarrow is slow to load."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from itertools import chain, count, islice
from typing import IO, Any

import pyarrow as pa
import pyarrow.parquet as pq

from hallusieve.errors import HallusieveError, first_line
from hallusieve.files.record import MAX_ROW_CHARACTERS, TOO_LONG, Record
from hallusieve.files.scalars import as_text
from hallusieve.text.normalising import well_formed

_READ_ROWS, _WRITE_ROWS = 256, 2048
_ARROW_ERRORS = (pa.ArrowException, ValueError, OverflowError)


def parquet_records(stream: IO[bytes]) -> Iterator[Record]:
    """`line` counts rows from 1."""
    numbers = count(1)
    try:
        # Without a buffer size, a whole row group is loaded, which is often the whole file.
        file = pq.ParquetFile(stream, buffer_size=1 << 20, pre_buffer=False)
        names = file.schema_arrow.names
        if repeated := [name for name in names if names.count(name) > 1]:
            raise HallusieveError(f"two columns are named {repeated[0]!r}; rename one")
        for batch in file.iter_batches(_READ_ROWS, use_threads=False):
            is_large = batch.nbytes > MAX_ROW_CHARACTERS
            for fields in batch.to_pylist():
                too_long = is_large and len(str(fields)) > MAX_ROW_CHARACTERS
                yield Record(next(numbers), fields, TOO_LONG if too_long else None)
    except (*_ARROW_ERRORS, OSError) as error:
        raise HallusieveError(
            f"cannot be read as Parquet ({first_line(error)}); export or copy it again"
        ) from None


def write_parquet(stream: IO[bytes], names: list[str], rows: Callable[[], Iterator[dict]]) -> None:
    """A column is written as text unless Arrow finds a type that gives its values back."""

    def batches() -> Iterator[dict[str, list[Any]]]:
        remaining = rows()
        while batch := list(islice(remaining, _WRITE_ROWS)):
            yield {name: [row.get(name) for row in batch] for name in names}

    types = dict.fromkeys(names, pa.null())
    # Twice, since a late row can widen a type beyond what suits an early one.
    for batch in chain(batches(), batches()):
        widened = {name: _widened(kind, batch[name]) for name, kind in types.items()}
        types = {name: kind for name, kind in widened.items() if kind is not None}
    schema = pa.schema((well_formed(name), types.get(name, pa.string())) for name in names)
    with pq.ParquetWriter(stream, schema) as writer:
        for batch in batches():
            columns = [batch[name] if name in types else _texts(batch[name]) for name in names]
            writer.write_batch(pa.record_batch(columns, schema=schema))


def _widened(kind: pa.DataType, values: list[Any]) -> pa.DataType | None:
    with suppress(*_ARROW_ERRORS):
        schemas = [pa.schema({"column": each}) for each in (kind, pa.array(values).type)]
        [kind] = pa.unify_schemas(schemas, promote_options="permissive").types
        # Parquet has no type for an object without keys, and True would pass for 1.0.
        fits = "struct<>" not in str(kind) and not {bool, float} <= set(map(type, values))
        if fits and pa.array(values, kind).to_pylist() == values:
            return kind
    return None


def _texts(values: list[Any]) -> list[str | None]:
    return [None if value is None else as_text(value) for value in values]
