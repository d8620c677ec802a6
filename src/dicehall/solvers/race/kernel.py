"""The advisers' own sweep of a turn, compiled."""

from array import array
from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from dicehall.advice.race.graph import Graph
from dicehall.advice.race.sweep import sweep
from dicehall.solvers.compiling import compiled
from dicehall.solvers.race import lanes  # noqa: F401  (it tells numba what `higher` means)

Floats = NDArray[np.float64]

_MOST_GRAPHS = 16

compiled_sweep = compiled()(sweep)

_packed: dict[int, tuple[Graph, Any]] = {}


def packed(graph: Graph) -> Any:
    """The graph with arrays in place of tuples. Unsigned indices spare numba a check for negative ones."""
    # By identity, because hashing a graph takes longer than sweeping it.
    if (known := _packed.get(id(graph))) is None:
        if len(_packed) >= _MOST_GRAPHS:
            _packed.clear()
        parts = (
            np.array(part, np.float64 if isinstance(part[0], float) else np.uint32)
            if isinstance(part, tuple)
            else part
            for part in graph
        )
        known = _packed[id(graph)] = (graph, tuple(parts))
    return known[1]


def rolls_of(graph: Graph, banks: Floats, wipe: float = 0.0) -> Floats:
    """The gain from throwing, at `row * stages + stage`."""
    cells = len(banks) * graph.stages
    rolls, held, slots = np.empty(cells), np.empty(cells), np.empty(graph.slots)
    compiled_sweep(packed(graph), len(banks) - 1, banks, wipe, rolls, held, slots)  # type: ignore[arg-type]
    return rolls


def resolve_compiled(graph: Graph, banks: Sequence[float], wipe: float) -> Sequence[float]:
    return array("d", rolls_of(graph, np.array(banks, np.float64), wipe).tobytes())
