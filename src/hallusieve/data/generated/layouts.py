"""The same records as JSON, a table, a list or a tool's result."""

import json
from collections.abc import Callable, Mapping
from random import Random

from hallusieve.data.generated.values import Value

# For each record's name, its fields. None is a field whose value is unknown.
Records = Mapping[str, Mapping[str, Value | None]]


def label(key: str) -> str:
    return key.replace("_", " ")


def lay_out(kind: str, records: Records, random: Random) -> str:
    return random.choice(_LAYOUTS)(kind, records, random)


def _stored(fields: Mapping[str, Value | None], random: Random) -> dict[str, object]:
    """A unit goes into the key, beside the number, or into the value's text."""
    style, is_camel = random.randrange(3), random.random() < 0.3
    stored: dict[str, object] = {}
    for key, value in fields.items():
        held = value.stored if value else None
        if value and value.unit:
            if style == 0:
                key = f"{key}_{value.unit.lower().lstrip('°')}"
            else:
                held = {"value": held, "unit": value.unit} if style == 1 else value.forms[0]
        stored[key.title().replace("_", "") if is_camel else key] = held
    return stored


def _json(kind: str, records: Records, random: Random) -> str:
    listed = [{"name": name, **_stored(fields, random)} for name, fields in records.items()]
    nested = {name: {"attributes": _stored(fields, random)} for name, fields in records.items()}
    body = listed[0] if len(listed) == 1 else listed
    shapes = [body, {kind: body}, nested, {"tool": f"get_{kind}", "ok": True, "result": body}]
    shape = random.choice(shapes)
    if random.random() < 0.25:
        return repr(shape)
    return json.dumps(shape, indent=random.choice([None, 2]), ensure_ascii=False)


def _cell(value: Value | None) -> str:
    return value.forms[0] if value else "n/a"


def _table(kind: str, records: Records, random: Random) -> str:
    keys = list(next(iter(records.values())))
    rows = [[label(key).capitalize() for key in (kind, *keys)]]
    rows += [[name, *(_cell(fields[key]) for key in keys)] for name, fields in records.items()]
    if random.random() < 0.25:
        rows = [list(column) for column in zip(*rows, strict=True)]
    if random.random() < 0.25:
        return "\n".join(";".join(row) for row in rows)
    rows.insert(1, ["---"] * len(rows[0]))
    return "\n".join(f"| {' | '.join(row)} |" for row in rows)


def _list(kind: str, records: Records, random: Random) -> str:
    heading, item = random.choice(
        [("{}", "- {}: {}"), ("- {}", "  - {}: {}"), ("## {}", "* {} – {}"), ("{}:", "  {} = {}")]
    )
    lines = []
    for name, fields in records.items():
        lines.append(heading.format(name))
        lines += [item.format(label(key), _cell(value)) for key, value in fields.items()]
    return "\n".join(lines)


_LAYOUTS: list[Callable[[str, Records, Random], str]] = [_json, _json, _table, _list]
