"""Keeps every test and doctest out of the user's own folders."""

import gc
import os
from tempfile import TemporaryDirectory

import pytest


def pytest_configure(config: pytest.Config) -> None:
    home = TemporaryDirectory(prefix="dicehall-")
    config.add_cleanup(home.cleanup)
    os.environ["DICEHALL_HOME"] = home.name
    # Servers under test each have a home of their own, and would each compile the solvers again.
    os.environ.setdefault("NUMBA_CACHE_DIR", str(config.rootpath / ".pytest_cache" / "compiled"))
    # The tests fill the cores already, and numpy's idle threads would spin beside them.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    # Thousands of tests and their imports stay alive, and each full collection would walk them all.
    gc.set_threshold(50_000)


def pytest_collection_finish() -> None:
    gc.freeze()


def pytest_sessionfinish() -> None:
    # Pytest collects several times on its way out.
    gc.freeze()
