"""Reading a server's error: is it worth a retry, about one field, or the end of the run?"""

import re
import time
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from email.utils import parsedate_to_datetime
from typing import Any

_NO_QUOTA = re.compile(r"insufficient_quota|billing_hard_limit|exceeded your current quota", re.I)
_MODERATED = re.compile(r"moderation|flagged|content.(filter|policy)", re.I)
_NO_MODEL = re.compile(
    r"model_not_found|(unknown|invalid|no such|not a valid) model|server is pinned"
    r"|model \S* ?(is |was )?(not found|does not exist|not served)",
    re.I,
)
# As opposed to a complaint about a field's value, which dropping the field would only hide.
_NO_SUCH_FIELD = re.compile(
    r"unsupported|not (be )?(support|permitted|allowed|accepted)|n't support|only the default"
    r"|unrecogni[sz]ed|unknown|unexpected|extra.forbidden|deprecated",
    re.I,
)


@dataclass(frozen=True)
class Rejection:
    """An HTTP error. Its `message` is raw and may hold the key."""

    status: int
    message: str
    code: str = ""
    parameter: str = ""
    headers: Mapping[str, str] = field(default_factory=dict)

    @classmethod
    def of(cls, status: int, body: Any, headers: Mapping[str, str]) -> "Rejection":
        if not isinstance(body, Mapping):
            return cls(status, str(body or ""), headers=headers)
        message = body.get("message") or body.get("detail") or body
        code = f"{body.get('code')} {body.get('type')}"
        return cls(status, str(message), code, str(body.get("param") or ""), headers)

    @property
    def is_temporary(self) -> bool:
        return self.status in (408, 409, 429) or self.status >= 500

    @property
    def is_out_of_quota(self) -> bool:
        return self.status == 402 or self._says(_NO_QUOTA)

    @property
    def is_about_the_key(self) -> bool:
        return self.status == 401 or (self.status == 403 and not self._says(_MODERATED))

    @property
    def is_about_the_address(self) -> bool:
        return self.status < 400 or self.status in (404, 405, 501) or self._says(_NO_MODEL)

    def unsupported(self, fields: Iterable[str]) -> str | None:
        """Which of these request fields the server does not take, if that is its complaint."""
        if not self._says(_NO_SUCH_FIELD):
            return None
        names = "|".join(map(re.escape, fields))
        found = re.search(rf"\b({names})\b", f"{self.parameter} {self.message}")
        return found[1] if found else None

    def requested_wait(self) -> float | None:
        """In seconds."""
        for header, unit in (("retry-after-ms", 0.001), ("retry-after", 1.0)):
            if re.fullmatch(r"\d+(\.\d+)?", value := self.headers.get(header, "")):
                return float(value) * unit
        try:
            date = parsedate_to_datetime(self.headers.get("retry-after", ""))
        except ValueError:
            return None
        return max(0.0, date.timestamp() - time.time())

    def _says(self, pattern: re.Pattern[str]) -> bool:
        return pattern.search(f"{self.code} {self.message}") is not None
