"""Which module fills which order."""

from collections.abc import Callable
from importlib import import_module
from typing import Protocol, cast

from dicehall.advice import Order, Shelf

Progress = Callable[[float], None]
"""Told from time to time how much of a solve is done, from 0 to 1."""

_MODULES = {
    "race": "dicehall.solvers.race",
    "crag": "dicehall.solvers.crag",
}


class Solver(Protocol):
    """What each of those modules offers."""

    def warm_up(self, order: Order) -> None:
        """Compiles what `solve` will run, so that a solve can be timed without it."""

    def solve(self, order: Order, shelf: Shelf, progress: Progress) -> bytes | memoryview:
        """The table, as flat bytes. `shelf` has any other table that this one is built on."""


def solver_for(order: Order) -> Solver:
    """The solver "crag-late" is in the module listed for "crag"."""
    return cast(Solver, import_module(_MODULES[order.solver.partition("-")[0]]))


def unwatched(done: float) -> None:
    """The progress of a solve that nobody is waiting for."""
