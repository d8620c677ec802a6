"""Where solved tables and compiled code are kept."""

import os
from pathlib import Path

from platformdirs import user_cache_path


def cache_folder() -> Path:
    home = os.environ.get("DICEHALL_HOME")
    return Path(home).expanduser() / "cache" if home else user_cache_path("dicehall", appauthor=False)
