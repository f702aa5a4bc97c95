"""Order numbers, hashes, versions, phone numbers, paths and names that no source holds."""

from collections.abc import Iterator
from functools import cached_property

import regex

from hallusieve.grounding.exact.everyday import (
    CONVENTIONS,
    LANGUAGE,
    MODULES,
    PLACEHOLDER,
    SHELL,
    TOOLS,
)
from hallusieve.grounding.exact.known import Known

_EXTENSIONS = (
    "cfg|conf|csv|docx?|env|gz|ini|jpe?g|json|log|md|od[st]|pdf|png|pptx|py|sh|sql|toml|txt|xlsx?"
    "|xml|ya?ml|zip"
)
_FORMS = {
    "phone": r"\+\d{1,3}(?:[ .-]?\(?\d{1,4}\)?){2,6}(?<=\d)"
    r"|(?:1[ .-])?(?:\(\d{3}\) ?|\d{3}[.-])\d{3}[.-]\d{4}|\(?0\d{2,4}\)? \d{3,4} ?\d{3,4}",
    "path": r"(?:~|\.\.?|/[\w.-]+|[A-Z]:)(?:[/\\][\w.-]*\w)++"
    rf"|\w[\w./-]{{0,200}}\.(?:{_EXTENSIONS})",
    "version": r"(?:v\d+\.\d+|\d+\.\d+\.\d+)(?:\.\d+)*+",
    "coupon": r"(?<=\b(?i:code|coupon|voucher):? )[A-Z]{4,}\d[A-Z\d]*+(?!-\w)",
    "number": r"#\d{4,}+|\d{9,}+",
    "code": r"(?=[\w-]{0,60}[\d_])\w++(?:-(?!\p{Ll}+\b)\w++)*+",
}
_IDENTIFIER = regex.compile(
    r"(?<![\w/\\.#+$€£-])(?:"
    + "|".join(f"(?P<{name}>{form})" for name, form in _FORMS.items())
    + r")(?!\w|[.,:]\d)",
    regex.ASCII,
)
_ORDINARY = regex.compile(
    # Dates, times and thousands.
    r"\d\d?\.\d\d?\.\d{4}|\d\d\.[01]\d\.\d\d|\d{4}\.\d\d?\.\d\d?|\d{1,3}(?:\.\d{3})+|\d+000"
    r"|[\d-]+T\d+Z?|\d\d?-?[A-Za-z]{3}-?\d{2,4}|(?:FY|CY|[QH]\d|[A-Z]{3})-?(?:19|20)\d\d-\d\d"
    r"|(?:FY|CY|[QH]\d)-?(?:FY)?\d{2,4}(?:-?Q\d|-(?:FY)?\d{2,4})?"
    # Amounts, sizes, ranges and standards.
    r"|(?:USD|EUR|GBP|CHF|JPY|INR|CAD|AUD|RMB|CNY|ISO|RFC|SHA|AES|RSA|UTC|GMT|HTTP)-?\d+\w?"
    r"|[\d-]+[A-Za-z]*(?:[x-]\d+[A-Za-z]*){0,3}|(?:\d\d?[dhms]){2,4}"
)
_PREFIXED = regex.compile(r"[A-Z]{1,6}-?(?:[A-Z]+-)*\d[A-Z\d-]*|[a-z]_\d+")
_SNAKE = regex.compile(r"[A-Za-z][A-Za-z\d]+(?:_[A-Za-z\d]+)+")
_FORMULA = regex.compile(r" = .{0,200} [-+*/×−] |\\frac")
_HASH = regex.compile(r"\p{AHex}{7,}")
_YEAR = regex.compile(r"(?:19|20)\d\d")
_DIGITS = regex.compile(r"\d+")
# A country's code replaces the first digit of a number as it is dialled at home.
_LOCAL_DIGITS = 9
_MOST_SEGMENTS = 10


def identifiers(text: str) -> list[str]:
    return [match[0] for match in _candidates(text)]


class KnownIdentifiers:
    def __init__(self, known: Known) -> None:
        self._known = known

    def unknown_in(self, text: str, is_field: bool) -> Iterator[tuple[int, int]]:
        for match in _candidates(text):
            if _is_wording(match, is_field):
                continue
            if self._is_unknown(match[0], match.lastgroup):
                yield match.span()

    def lacks_name(self, name: str) -> bool:
        """For a word in inline code, which may be the attribute of any variable."""
        if _is_free(name) or not regex.search(r"[A-Za-z]{2}", name) or name[0].isdigit():
            return any(self.unknown_in(name, is_field=False))
        if regex.fullmatch(rf"\w+(?:\.\w+)+(?<!\.(?:{_EXTENSIONS}))", name):
            owner, *parts = name.split(".")
            return owner not in MODULES and any(map(self.lacks_name, parts))
        is_extension = regex.fullmatch(rf"\.(?:{_EXTENSIONS})", name)
        return not (is_extension or self._holds(name))

    def _is_unknown(self, text: str, form: str | None) -> bool:
        if _is_free(text) or self._holds(text):
            return False
        if form == "phone":
            digits = "".join(_DIGITS.findall(text))
            tail = digits[-_LOCAL_DIGITS + 1 :] if text[0] == "+" else digits[-_LOCAL_DIGITS:]
            return len(digits) >= _LOCAL_DIGITS and not self._known.holds(tail, starts=False)
        if form in ("path", "version", "coupon") or _SNAKE.fullmatch(text):
            return True
        if _shape(text.lstrip("#")) in self._shapes:
            return True
        # With nothing like it in the sources, it may be a well-known name or a labelled number.
        numbers = [number for number in _DIGITS.findall(text) if not _YEAR.fullmatch(number)]
        is_long = sum(map(len, numbers)) >= 4 and not text.isdigit()
        return is_long and not all(map(self._known.holds, numbers))

    def _holds(self, text: str) -> bool:
        if _is_hash(text):
            return self._known.holds(text, ends=False)
        if self._known.holds(regex.sub(r"^v(?=\d)|(?<=^v?\d+\.\d+)\.0$", "", text)):
            return True
        if text.startswith("/") and self._fills_route(text):
            return True
        # A known file in a known folder.
        folder, _, name = text.replace("\\", "/").rpartition("/")
        return bool(folder) and self._known.holds(folder) and self._known.holds(name)

    def _fills_route(self, path: str) -> bool:
        """As "/orders/77/items" fills "/orders/{id}/items"."""
        segments = path.strip("/").split("/")
        if not 1 < len(segments) <= _MOST_SEGMENTS:
            return False
        first, *others = map(regex.escape, segments)
        route = "".join(rf"/(?:{each}|\{{\w+\}}|<[\w-]+>|:\w+)" for each in others)
        return regex.search(rf"/{first}{route}(?!\w)", self._known.text) is not None

    @cached_property
    def _shapes(self) -> set[str]:
        return {_shape(each.lstrip("#")) for each in identifiers(self._known.text)}


def _candidates(text: str) -> Iterator[regex.Match[str]]:
    for match in _IDENTIFIER.finditer(text):
        if match.lastgroup == "code":
            is_candidate = _is_code(match[0])
        elif match[0].isdigit():
            is_candidate = not match[0].endswith("000")
        else:
            is_candidate = match.lastgroup == "phone" or not _ORDINARY.fullmatch(match[0])
        if is_candidate:
            yield match


def _is_wording(match: regex.Match[str], is_field: bool) -> bool:
    """Whether it is the answer's own: a label, a formula's term, or the number of a heading."""
    word, text = match[0], match.string
    if match.lastgroup == "version":
        return match.start() == 0 and word[0] != "v" and text[match.end() :][1:2].isupper()
    if not _SNAKE.fullmatch(word):
        return False
    # In JSON, "not_found" is how a model words a value of its own.
    if is_field:
        return not _DIGITS.search(word)
    before, after = text[: match.start()], text[match.end() :]
    # The key of JSON that did not parse, or the name of a column of CSV.
    if after.startswith('":') or before.endswith(",") or regex.match(r",\w", after):
        return True
    is_label = not before and after.startswith(":")
    return word.islower() and (is_label or _FORMULA.search(text) is not None)


def _is_code(word: str) -> bool:
    if _SNAKE.fullmatch(word):
        return True
    numbers = _DIGITS.findall(word)
    if sum(map(len, numbers)) < 3 or _ORDINARY.fullmatch(word):
        return False
    is_mixed = len(word) >= 7 and regex.search(r"\d[A-Za-z]+\d", word)
    return bool(is_mixed or _PREFIXED.fullmatch(word))


def _is_free(name: str) -> bool:
    if name.removeprefix("~/") in CONVENTIONS or name.startswith(("Ctrl-", "Cmd-", "Alt-")):
        return True
    is_everyday = any(name in names for names in (MODULES, SHELL, TOOLS))
    is_language = LANGUAGE.issuperset(name.split("/"))
    return is_everyday or is_language or PLACEHOLDER.search(name) is not None


def _shape(identifier: str) -> str:
    return "hash" if _is_hash(identifier) else regex.sub(r"\d", "0", identifier)


def _is_hash(word: str) -> bool:
    return bool(_HASH.fullmatch(word)) and not word.isdigit()
