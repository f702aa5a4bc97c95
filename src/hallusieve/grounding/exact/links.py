"""Whether the sources give a link or an e-mail address."""

from functools import cached_property

import regex

from hallusieve.grounding.answers.links import bare_links
from hallusieve.grounding.exact.everyday import PLACEHOLDER
from hallusieve.grounding.exact.known import Known, unescaped

_PREFIX = regex.compile(r"(?i)^(?:[a-z]+://|mailto:)?(?:www\.)?")
_HOST = regex.compile(r"[^/?#]*")
# Without a scheme, "setup.py" and "the end.It" look like links too.
_SURE = regex.compile(
    r"(?i:https?://|ftp://|www\.|mailto:)|[^/@]+@[^/@:]+$"
    r"|[a-z\d.-]+\.(?:com|org|net|gov|edu|io|example|co\.uk)(?:/|$)"
)
_START = regex.compile(r"(?<![A-Za-z\d]|[A-Za-z\d][.+_-])|(?<=www\.)")
_END = regex.compile(r"(?![/.-]?[A-Za-z\d_])")
_END_OF_SEGMENT = regex.compile(r"(?![.-]?[A-Za-z\d_])")
_ANYWHERE = regex.compile("")
_SLOT = regex.compile(r"\{\{?\w+\}\}?|<[\w-]+>|(?<=/):\w+|(?<=[/=])[A-Z_]{2,}\b")
_TEMPLATE = regex.compile(r"(?<![\w.-])[\w.-]*+/[\w/{}<>:?=&.-]*[\w}>]")
_LONGEST_TEMPLATE = 200
_EXAMPLE_HOST = regex.compile(r"(?<![\w-])example\.(?:com|org|net)$|^(?:you|your[\w.-]*)@")
# These make a link of any work's number.
_RESOLVER = regex.compile(r"(?:(?:dx\.)?doi\.org|arxiv\.org/abs|pubmed\.ncbi\.nlm\.nih\.gov)/(.+)")


def is_email(target: str) -> bool:
    return "@" in _split(target)[0] and "://" not in target


def is_sure(target: str) -> bool:
    return _SURE.match(target) is not None


def addresses(text: str) -> list[str]:
    return [link.target for link in bare_links(text)]


class KnownLinks:
    def __init__(self, known: Known) -> None:
        self._known = known

    def gives(self, target: str) -> bool:
        """Whether it is there as it stands."""
        host, path = _split(target)
        return self._occurs(host, path, _END)

    def gives_host(self, target: str) -> bool:
        host, _ = _split(target)
        return self._occurs(host, "", _END_OF_SEGMENT, is_inside=True)

    def allows(self, target: str, is_code: bool) -> bool:
        """Whether it is given, is the start of a link, or is put together from what is given."""
        host, path = _split(target)
        # Sources that use such a host themselves mean it as a real one.
        if (example := _EXAMPLE_HOST.search(host)) and example[0] not in self._lowered:
            return True
        if (work := _RESOLVER.fullmatch(host + path)) and self._known.holds(work[1]):
            return True
        if is_email(target):
            return is_code or self._occurs(host, "", _END_OF_SEGMENT)
        if not self.gives_host(target):
            is_own = host.startswith(("localhost", "127.0.0.1", "0.0.0.0", "your")) or "{" in host
            # Code is full of the user's own hosts.
            return is_code or is_own or (not path and self._joins_host(target))
        page, mark, anchor = path.partition("#")
        if (
            anchor
            and self._occurs(host, f"{page}?", _ANYWHERE)
            and mark + anchor in self._known.text
        ):
            return True
        if is_code:
            path = path.partition("?")[0]
        if (slot := PLACEHOLDER.search(path)) and (is_code or not slot[0].isalpha()):
            path = path[: slot.start()].rpartition("/")[0]
        return (
            not path
            or self._occurs(host, path, _END_OF_SEGMENT)
            or self._fills_template(host + path)
            or any(self._joins(host, path, cut.start()) for cut in regex.finditer("[/=#]", path))
        )

    def allows_path(self, path: str) -> bool:
        """The target of a link within a site, such as "/docs/setup"."""
        is_placeholder = PLACEHOLDER.search(path) is not None
        return is_placeholder or self._known.holds(path) or self._fills_template(path)

    def _joins_host(self, target: str) -> bool:
        """A known name in a known zone, as in a DNS record."""
        name, _, zone = target.partition(".")
        return f'"{name}"' in self._known.text and self.gives_host(zone)

    def _joins(self, host: str, path: str, cut: int) -> bool:
        base, rest = path[:cut], path[cut:]
        # A plain word could come from any sentence, so it must be given with its slash.
        forms = [rest] if rest[1:].isalpha() else [rest, rest[1:]]
        is_given = any(self._occurs("", form, _END_OF_SEGMENT) for form in forms)
        return (is_given or self._fills_template(rest)) and (
            not base or self._occurs(host, base, _END)
        )

    def _fills_template(self, link: str) -> bool:
        return any(template.fullmatch(link) for template in self._templates)

    @cached_property
    def _templates(self) -> list[regex.Pattern[str]]:
        text = regex.sub(r"https?://(?:www\.)?", " ", self._known.text)
        parts = (_SLOT.split(each[:_LONGEST_TEMPLATE]) for each in set(_TEMPLATE.findall(text)))
        return [
            regex.compile("[^/]+".join(map(regex.escape, fixed)))
            for fixed in parts
            if 1 < len(fixed) < 5 and fixed[0].strip("/")
        ]

    @cached_property
    def _lowered(self) -> str:
        # "İ" is the one letter whose lower case would shift the positions.
        return self._known.unbroken[0].replace("İ", "I").lower()

    def _occurs(
        self, host: str, path: str, end: regex.Pattern[str], is_inside: bool = False
    ) -> bool:
        """`is_inside` lets the host be the end of a longer one."""
        text, joints = self._known.unbroken
        wanted = host + path.lower()
        at = self._lowered.find(wanted)
        while at >= 0:
            stop = at + len(wanted)
            starts = at in joints or _START.match(text, at) or (is_inside and text[at - 1] == ".")
            # A full stop or a slash may come between a link and the end of its line.
            is_last = stop in joints or (stop + 1 in joints and text[stop] in "./")
            if starts and (is_last or end.match(text, stop)) and text.endswith(path, 0, stop):
                return True
            at = self._lowered.find(wanted, at + 1)
        return False


def _split(target: str) -> tuple[str, str]:
    link = _PREFIX.sub("", unescaped(target)).rstrip("/.,;:!?#")
    host = _HOST.findall(link)[0]
    return host.lower(), link[len(host) :]
