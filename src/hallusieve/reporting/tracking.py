"""Logging a run to Weights & Biases. Nothing is ever read back from there."""

import logging
import netrc
import os
import re
from collections.abc import Iterator, Mapping
from configparser import ConfigParser, Error
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

from hallusieve.errors import HallusieveError, first_line
from hallusieve.reporting.artefacts import Rows, columns_of

log = logging.getLogger(__name__)

_MODES = ("auto", "online", "offline", "disabled")
_WITHOUT_UPLOAD = ("offline", "dryrun", "disabled")
# W&B still takes a key that an older `wandb login` filed under its former address.
_FORMER_HOSTS = {"api.forge.coreweave.com": "api.wandb.ai"}


class Tracker:
    """Logs nothing: what `logger=none` gives."""

    @contextmanager
    def session(
        self, config: Mapping[str, Any], folder: Path, name: str, group: str | None
    ) -> Iterator[None]:
        yield

    def summary(self, values: Mapping[str, float]) -> None: ...

    def table(self, name: str, rows: Rows) -> None: ...

    def curves(self, name: str, rows: Rows, x: str, y: str, series: str) -> None: ...

    def point(self, curve: str, x: str, values: Mapping[str, float]) -> None:
        """One point of each chart `curve/NAME`, whose other axis is the value named `x`."""

    def epoch(self, measures: Mapping[str, float]) -> None:
        self.summary(measures)
        self.point("training", "epoch", measures)

    def image(self, name: str, path: Path) -> None: ...

    def location(self) -> str | None:
        return None


@dataclass
class WandbTracker(Tracker):
    """Mode "auto" follows W&B's own settings, but is offline for a user who is not logged in."""

    project: str = "hallusieve"
    entity: str | None = None
    mode: str = "auto"
    group: str | None = None
    tags: list[str] = field(default_factory=list)

    def __post_init__(self) -> None:
        if self.mode not in _MODES:
            raise HallusieveError(f"logger.mode must be one of {', '.join(_MODES)}.")
        if self.mode == "online" and not _logged_in():
            raise HallusieveError("logger.mode=online needs `wandb login` or WANDB_API_KEY.")

    @contextmanager
    def session(
        self, config: Mapping[str, Any], folder: Path, name: str, group: str | None
    ) -> Iterator[None]:
        """One W&B run, closed whatever happens, so that the next job of a sweep starts its own."""
        os.environ.setdefault("WANDB_ERROR_REPORTING", "false")
        import wandb

        options: dict[str, Any] = {
            "project": self.project,
            "entity": self.entity,
            "group": self.group or group,
            "tags": self.tags,
            "name": name,
            # W&B's helper process keeps the working folder of the first run.
            "dir": folder.parents[1].resolve(),
            "config": flatten(config),
            "notes": f"Run folder: {folder}",
            "reinit": "create_new",
            "settings": wandb.Settings(silent=True, console="off", init_timeout=30),
        }
        self._charts: set[str] = set()
        try:
            self._run = wandb.init(mode=self._chosen_mode(), **options)
        except wandb.Error as error:
            if self.mode == "online":
                raise HallusieveError(f"Cannot reach W&B: {first_line(error)}") from error
            log.warning("Cannot reach W&B (%s), so this run is kept offline.", first_line(error))
            self._run = wandb.init(mode="offline", **options)
        try:
            yield
        except BaseException:
            self._run.finish(exit_code=1)
            raise
        self._run.finish()

    def summary(self, values: Mapping[str, float]) -> None:
        self._run.log(dict(values))

    def table(self, name: str, rows: Rows) -> None:
        self._run.log({f"tables/{name}": _wandb_table(rows)})

    def curves(self, name: str, rows: Rows, x: str, y: str, series: str) -> None:
        import wandb

        chart = wandb.plot.line(_wandb_table(rows), x, y, stroke=series, title=name)
        self._run.log({f"curves/{name}": chart})
        # That chart compares a run's series. These, one for each series, compare and group runs.
        for row in rows:
            self.point(f"{name}_{row[series]}", x, {x: row[x], y: row[y]})

    def point(self, curve: str, x: str, values: Mapping[str, float]) -> None:
        # W&B reads a star as a pattern, and charts take few other signs in their keys.
        curve = re.sub(r"\W+", "_", curve).strip("_")
        named = {f"{curve}/{name}": value for name, value in values.items()}
        for key in named.keys() - self._charts:
            axis = {"hidden": True} if key == f"{curve}/{x}" else {"step_metric": f"{curve}/{x}"}
            self._run.define_metric(key, summary="none", **axis)
        self._charts |= named.keys()
        self._run.log(named)

    def image(self, name: str, path: Path) -> None:
        import wandb

        self._run.log({name: wandb.Image(str(path))})

    def location(self) -> str | None:
        if self._run.disabled:
            return None
        if self._run.offline:
            return (
                f"offline; upload with `wandb sync {os.path.relpath(Path(self._run.dir).parent)}`"
            )
        return self._run.url

    def _chosen_mode(self) -> Any:
        """None leaves it to W&B. Any other mode overrides what the user has told W&B."""
        if self.mode != "auto":
            return self.mode
        # W&B reads its settings once in a process, and would miss a later `wandb offline`.
        if (wanted := _wandb_setting("mode")) in _WITHOUT_UPLOAD:
            return wanted
        return None if _logged_in() else "offline"


def flatten(config: Mapping[str, Any], prefix: str = "") -> dict[str, Any]:
    """Dotted keys, as on the command line: dashboards group and filter by them."""
    flat: dict[str, Any] = {}
    for key, value in config.items():
        if isinstance(value, Mapping):
            flat |= flatten(value, f"{prefix}{key}.")
        else:
            flat[f"{prefix}{key}"] = value
    return flat


def _wandb_table(rows: Rows) -> Any:
    import wandb

    columns = columns_of(rows)
    data = [[row.get(column) for column in columns] for row in rows]
    return wandb.Table(columns=columns, data=data, allow_mixed_types=True)


def _logged_in() -> bool:
    """Looks where W&B keeps keys. Asking W&B itself would prompt or call its server."""
    if os.environ.get("WANDB_API_KEY") or os.environ.get("WANDB_IDENTITY_TOKEN_FILE"):
        return True
    host = urlsplit(_wandb_setting("base_url")).netloc
    hosts = {host, _FORMER_HOSTS.get(host, host)}
    for path in filter(None, (os.environ.get("NETRC"), "~/.netrc", "~/_netrc")):
        try:
            if hosts & netrc.netrc(str(Path(path).expanduser())).hosts.keys():
                return True
        except (OSError, netrc.NetrcParseError):
            continue
    return False


def _wandb_setting(name: str) -> str:
    """From the environment, else as `wandb login` or `wandb offline` saved it, else the default."""
    import wandb

    defaults, saved = wandb.Settings(), ConfigParser(interpolation=None)
    folder = Path(os.environ.get("WANDB_CONFIG_DIR") or "~/.config/wandb").expanduser()
    with suppress(Error, UnicodeError):
        saved.read([folder / "settings", defaults.settings_workspace])
    value = saved.get("default", name, fallback=getattr(defaults, name))
    return os.environ.get(f"WANDB_{name.upper()}") or value
