"""Where the packaged configs and the user's cache are."""

import os
from pathlib import Path

from platformdirs import user_cache_path


def conf_folder() -> Path:
    """`conf` lies inside the package in a wheel, and beside `src` in a checkout."""
    package = Path(__file__).resolve().parents[1]
    return package / "conf" if (package / "conf").is_dir() else package.parents[1] / "conf"


def cache_folder() -> Path:
    return Path(os.environ.get("HALLUSIEVE_CACHE") or user_cache_path("hallusieve")).expanduser()
