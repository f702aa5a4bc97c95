"""The phrases that the generated sets are built from."""

from pathlib import Path
from typing import Any

import yaml

NOTHING_FOUND = ("No results found.", "[]", '{"results": []}', "Error: not found")


def wording(name: str) -> dict[str, Any]:
    return yaml.safe_load(Path(__file__).with_name(f"{name}.yaml").read_text(encoding="utf-8"))
