"""Test cases of deepeval. Their other columns, and those of ragas, are known by name."""

from typing import Any

from hallusieve.files.chats import is_chat
from hallusieve.files.formats.attributes import objects_at
from hallusieve.files.formats.exchange import Exchange

COLUMNS = {"turns", "tools_called", "toolsCalled"}


def adapt(row: dict[str, Any]) -> Exchange | None:
    exchange = Exchange()
    if is_chat(row.get("turns")):
        exchange.put("messages", row["turns"], "turns")
    for call in objects_at(row, "tools_called") + objects_at(row, "toolsCalled"):
        exchange.put("context", call.get("output"), "tools_called")
    return None if exchange == Exchange() else exchange
