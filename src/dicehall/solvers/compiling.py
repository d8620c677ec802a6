"""Compiling with numba, once for each installation."""

from collections.abc import Callable
from typing import Any, TypeVar, cast

import numba

from dicehall.solvers.folders import cache_folder

F = TypeVar("F", bound=Callable[..., Any])

# The package's own folder may be read-only, and an uninstall would leave the files behind in it.
if not numba.config.CACHE_DIR:  # type: ignore[attr-defined]
    numba.config.CACHE_DIR = str(cache_folder() / "compiled")  # type: ignore[attr-defined]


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
