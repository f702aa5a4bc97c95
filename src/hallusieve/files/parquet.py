"""Parquet, in and out. Imported only when needed, as pyarrow is slow to load."""

import datetime
from collections.abc import Iterable, Iterator
from itertools import islice
from typing import IO, Any

import pyarrow as pa
import pyarrow.parquet as pq

from hallusieve.errors import HallusieveError, first_line
from hallusieve.files.record import MAX_ROW_CHARACTERS, TOO_LONG, Record
from hallusieve.files.scalars import as_text
from hallusieve.text.normalising import well_formed

_READ_ROWS = 256
_WRITE_ROWS = 2048
_BUFFER_BYTES = 1 << 20

_SIMPLE_TYPES = {
    type(None): pa.null(),
    bool: pa.bool_(),
    float: pa.float64(),
    str: pa.string(),
    bytes: pa.binary(),
}
# Stands for the integers that a float holds exactly; they are written as int64.
_SMALL_INTEGER = pa.int32()


def parquet_records(stream: IO[bytes]) -> Iterator[Record]:
    """`line` counts rows from 1."""
    number = 0
    try:
        # Without a buffer size, a whole row group is loaded, which is often the whole file.
        file = pq.ParquetFile(stream, buffer_size=_BUFFER_BYTES, pre_buffer=False)
        names = file.schema_arrow.names
        if repeated := [name for name in names if names.count(name) > 1]:
            raise HallusieveError(f"two columns are named {repeated[0]!r}; rename one")
        for batch in file.iter_batches(_READ_ROWS, use_threads=False):
            is_large = batch.nbytes > MAX_ROW_CHARACTERS
            for fields in batch.to_pylist():
                number += 1
                too_long = is_large and len(str(fields)) > MAX_ROW_CHARACTERS
                yield Record(number, fields, TOO_LONG if too_long else None)
    except (pa.ArrowException, OSError, ValueError, OverflowError) as error:
        raise HallusieveError(
            f"cannot be read as Parquet ({first_line(error)}); export or copy it again"
        ) from None


def write_parquet(stream: IO[bytes], rows: Iterable[dict[str, Any]]) -> None:
    """Walks `rows` twice. A column whose values share no type is written as text."""
    types: dict[str, pa.DataType | None] = {}
    for row in rows:
        for name, value in row.items():
            if (so_far := types.setdefault(name, pa.null())) is not None:
                types[name] = _common_type(so_far, _type_of(value))
    schema = pa.schema(
        (well_formed(name), pa.string() if kind is None else _stored(kind))
        for name, kind in types.items()
    )
    remaining = iter(rows)
    with pq.ParquetWriter(stream, schema) as writer:
        while batch := list(islice(remaining, _WRITE_ROWS)):
            columns = [
                _array([row.get(name) for row in batch], kind) for name, kind in types.items()
            ]
            writer.write_batch(pa.record_batch(columns, schema=schema))


def _type_of(value: Any) -> pa.DataType | None:
    """None where no Parquet type gives the value back. Arrow's own inference would coerce."""
    if type(value) in _SIMPLE_TYPES:
        return _SIMPLE_TYPES[type(value)]
    if isinstance(value, int):
        return _SMALL_INTEGER if abs(value) < 2**53 else pa.int64() if abs(value) < 2**63 else None
    if isinstance(value, list):
        kind = pa.null()
        for item in value:
            kind = _common_type(kind, _type_of(item))
        return None if kind is None else pa.list_(kind)
    if isinstance(value, dict):
        return _struct({key: _type_of(item) for key, item in value.items()})
    if isinstance(value, datetime.date | datetime.time | datetime.timedelta):
        return pa.scalar(value).type
    return None


def _common_type(first: pa.DataType | None, second: pa.DataType | None) -> pa.DataType | None:
    if first is None or second is None:
        return None
    if first is second or first == second or pa.types.is_null(second):
        return first
    if pa.types.is_null(first):
        return second
    if pa.types.is_list(first) and pa.types.is_list(second):
        item = _common_type(first.value_type, second.value_type)
        return None if item is None else pa.list_(item)
    if pa.types.is_struct(first) and pa.types.is_struct(second):
        if {field.name for field in first} != {field.name for field in second}:
            return None
        return _struct(
            {field.name: _common_type(field.type, second[field.name].type) for field in first}
        )
    wider = (
        kind for kind in (pa.int64(), pa.float64()) if {first, second} == {_SMALL_INTEGER, kind}
    )
    return next(wider, None)


def _struct(types: dict[str, pa.DataType | None]) -> pa.DataType | None:
    if not types or any(kind is None or key != well_formed(key) for key, kind in types.items()):
        return None
    return pa.struct(types.items())


def _stored(kind: pa.DataType) -> pa.DataType:
    if pa.types.is_list(kind):
        return pa.list_(_stored(kind.value_type))
    if pa.types.is_struct(kind):
        return pa.struct((field.name, _stored(field.type)) for field in kind)
    return pa.int64() if kind == _SMALL_INTEGER else kind


def _array(values: list[Any], kind: pa.DataType | None) -> pa.Array:
    if kind is None:
        return pa.array(
            [None if value is None else as_text(value) for value in values], pa.string()
        )
    try:
        return pa.array(values, _stored(kind))
    except UnicodeEncodeError:
        return pa.array(_without_surrogates(values), _stored(kind))


def _without_surrogates(value: Any) -> Any:
    if isinstance(value, list):
        return [_without_surrogates(item) for item in value]
    if isinstance(value, dict):
        return {key: _without_surrogates(item) for key, item in value.items()}
    return well_formed(value) if isinstance(value, str) else value
