"""Compiling with numba, once for each installation."""

import os
from collections.abc import Callable
from importlib.resources import files
from pathlib import Path
from typing import Any, TypeVar, cast
from zlib import crc32

import numba

from dicehall.folders import cache_folder

F = TypeVar("F", bound=Callable[..., Any])

# Numba notices a change only in a function's own file, not in these, which others compile into themselves.
_INLINED = ("advice/race/sweep.py", "solvers/race/lanes.py", "solvers/crag/lanes.py")


def _compiled_folder() -> Path:
    """Not the package's own folder, which may be read-only."""
    sources = b"".join(files("dicehall").joinpath(name).read_bytes() for name in _INLINED)
    return Path(os.environ.get("NUMBA_CACHE_DIR") or cache_folder() / "compiled") / f"{crc32(sources):08x}"


numba.config.CACHE_DIR = str(_compiled_folder())  # type: ignore[attr-defined]


def compiled(**options: Any) -> Callable[[F], F]:
    """`numba.njit`, cached on disk. The code releases the GIL, so plain threads can share the work."""
    options = {"nogil": True, "error_model": "numpy", **options}

    def compile_(function: F) -> F:
        try:
            return cast(F, numba.njit(cache=True, **options)(function))
        except RuntimeError:
            # Numba found no folder that it may write to.
            return cast(F, numba.njit(**options)(function))

    return compile_
