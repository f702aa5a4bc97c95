"""The sources without their escapes, ready for things to be looked up."""

import html
import unicodedata
from collections.abc import Sequence
from functools import cached_property
from itertools import accumulate
from typing import Literal, NamedTuple
from urllib.parse import unquote

import regex

from hallusieve.text.normalising import well_formed

Kind = Literal["link", "email", "identifier", "command", "flag"]

FLAG = regex.compile(r"(?<![\w-])--?[A-Za-z](?:[\w-]*\w)?")
CALL = regex.compile(r"\b[A-Za-z_]\w*+(?=\()")
NAME = regex.compile(r"\w++(?:-\w++)*+")
# A tool's result may be JSON inside JSON, which doubles the backslashes.
_ESCAPE = regex.compile(r"\\{1,4}(?:u(\p{AHex}{4})|([nrt])|([/_\"&*-]))")
_ENTITY = regex.compile(r"&#?\w{2,6};")
_DISGUISED = regex.compile(r"(?i) ?[\[(](?:(at)|dot)[\])] ?")
_DASH = regex.compile(r"[‐‑]")
_INVISIBLE = regex.compile(r"\p{Cf}")
_RUN = regex.compile(r"\p{L}+|\d+")


class Unknown(NamedTuple):
    """The characters `start:end` of an answer name something that no source does."""

    start: int
    end: int
    kind: Kind


class Known:
    def __init__(self, sources: Sequence[str]) -> None:
        self.sources = sources

    @cached_property
    def texts(self) -> list[str]:
        return [unescaped(source) for source in self.sources]

    @cached_property
    def text(self) -> str:
        # "C:\new" holds no escape, so a source is also kept as it was given.
        return "\n\n".join(dict.fromkeys([*self.texts, *self.sources]))

    @cached_property
    def unbroken(self) -> tuple[str, set[int]]:
        """The text with its lines joined, with and without their hyphens, and the joints."""
        lines = [line.strip() for line in self.text.splitlines()]
        lines += [line.removesuffix("-") for line in lines]
        return "".join(lines), {0, *accumulate(map(len, lines))}

    @cached_property
    def names(self) -> set[str]:
        return {*NAME.findall(self.text), *regex.findall(r"\w+", self.text)}

    @cached_property
    def flags(self) -> set[str]:
        forms = (self.text.replace("[no-]", form) for form in ("", "no-"))
        return {flag for text in forms for flag in FLAG.findall(text)}

    @cached_property
    def calls(self) -> set[str]:
        return set(CALL.findall(self.text))

    @cached_property
    def _runs(self) -> tuple[str, set[int]]:
        runs = _RUN.findall(self.text.casefold())
        return "".join(runs), {0, *accumulate(map(len, runs))}

    def holds(self, thing: str, *, starts: bool = True, ends: bool = True) -> bool:
        """Whether it occurs up to case and separators, starting and ending where words do."""
        wanted = "".join(_RUN.findall(unicodedata.normalize("NFKC", thing).casefold()))
        text, edges = self._runs
        at = text.find(wanted)
        while at >= 0:
            if (at in edges or not starts) and (at + len(wanted) in edges or not ends):
                return True
            at = text.find(wanted, at + 1)
        return False


def unescaped(text: str) -> str:
    text = _ESCAPE.sub(lambda m: chr(int(m[1], 16)) if m[1] else m[3] or "\n", text)
    text = _ENTITY.sub(lambda match: html.unescape(match[0]), well_formed(text))
    text = _DISGUISED.sub(lambda match: "@" if match[1] else ".", text)
    return _DASH.sub("-", _INVISIBLE.sub("", unicodedata.normalize("NFKC", unquote(text))))
