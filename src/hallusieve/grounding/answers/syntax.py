"""The Markdown parser, set up so that it hides no text and tells where links and JSON are."""

import json
from functools import cache
from typing import TYPE_CHECKING

import regex

if TYPE_CHECKING:
    from markdown_it import MarkdownIt
    from markdown_it.rules_block import StateBlock
    from markdown_it.rules_inline import StateInline

_JSON_START = regex.compile(r'(?:\[\s*){0,3}(?:\{\s*)?(?<=[\[{]\s*)"')

# As in 'Here it is: {"name": "Ada"}'. After a quoted key, a colon is inside JSON that is broken.
_ANNOUNCING = regex.compile(r'(?<!"): (?=\[?\s*\{)')


@cache
def markdown() -> "MarkdownIt":
    from markdown_it import MarkdownIt

    parser = MarkdownIt("commonmark", {"html": False}).enable("table")
    # Models indent prose more often than code, and the other rules drop or rewrite text.
    parser.disable(["code", "reference", "image", "autolink", "text_join", "inline"])
    parser.inline.ruler.at("link", _placed_link)
    parser.block.ruler.before("lheading", "json", _json_block, {"alt": ["paragraph"]})
    return parser


def _placed_link(state: "StateInline", silent: bool) -> bool:
    from markdown_it.rules_inline import link

    is_link = link(state, silent)
    if is_link and not silent:
        state.tokens[-1].meta["end"] = state.pos
    return is_link


def _json_block(state: "StateBlock", line: int, end_line: int, silent: bool) -> bool:
    start = state.bMarks[line] + state.tShift[line]
    opening = start
    if not _JSON_START.match(state.src, start):
        colon = _ANNOUNCING.search(state.src, start, state.eMarks[line])
        if not (colon and _JSON_START.match(state.src, opening := colon.end())):
            return False
    try:
        _, end = json.JSONDecoder(strict=False).raw_decode(state.src, opening)
    except (ValueError, RecursionError):
        return False
    last = line + state.src.count("\n", start, end)
    if last >= end_line or state.src[end : state.eMarks[last]].strip():
        return False
    if not silent:
        token = state.push("json", "", 0)
        token.map, token.content = [line, last + 1], state.src[start:end]
        token.meta["opening"] = opening - start
        state.line = last + 1
    return True
