"""Best play within one turn, worked backwards from the highest turn total.

Everything here is a *gain*: how much better off the mover is than after a bust. Row `r` is a turn total of
`r` units, and the top row stands for all higher ones too.
"""

from array import array
from collections.abc import Callable, MutableSequence, Sequence

from dicehall.advice.race.graph import Graph

BARRED = -1e300
"""The gain from a bank that the rules forbid."""

Resolver = Callable[[Graph, Sequence[float], float], Sequence[float]]


def higher(one: float, other: float) -> float:
    return one if one > other else other


def sweep(
    graph: Graph,
    top: int,
    banks: Sequence[float],
    wipe: float,
    rolls: MutableSequence[float],
    held: MutableSequence[float],
    slots: MutableSequence[float],
) -> None:
    """Given the gain from banking in each row, fills in that from throwing, by row and stage.

    The solvers compile this very function, for single numbers and for vectors of them, so it does nothing
    but index, add, multiply and compare. `held` and `slots` are room to work in.
    """
    step_rows, step_stages, step_odds, first_nodes, lefts, rights, chances, wipe_chance, forced, way_out = (
        graph
    )
    steps, stages = len(step_rows), len(first_nodes) - 1
    for stage in range(stages):
        held[top * stages + stage] = banks[top] * (1.0 if stage else way_out)

    for row in range(top, -1, -1):
        for step in range(steps):
            reached = row + step_rows[step]
            cell = (reached if reached < top else top) * stages + step_stages[step]
            slots[step] = held[cell] * step_odds[step]
        for stage in range(stages):
            roll = wipe * wipe_chance
            for node in range(first_nodes[stage], first_nodes[stage + 1]):
                slots[steps + node] = chosen = higher(slots[lefts[node]], slots[rights[node]])
                roll = roll + chosen * chances[node]
            rolls[row * stages + stage] = roll
            held[row * stages + stage] = roll if forced and stage == 0 else higher(roll, banks[row])


def resolve(graph: Graph, banks: Sequence[float], wipe: float = 0.0) -> Sequence[float]:
    """The gain from throwing, at `row * stages + stage`."""
    return _resolver(graph, banks, wipe)


def resolve_with(resolver: Resolver) -> None:
    """Lets a process that has numba put the compiled `sweep` behind all advice. The answers are the same."""
    global _resolver
    _resolver = resolver


def resolve_plainly(graph: Graph, banks: Sequence[float], wipe: float) -> Sequence[float]:
    rolls = [0.0] * (len(banks) * graph.stages)
    sweep(graph, len(banks) - 1, list(banks), wipe, rolls, rolls.copy(), [0.0] * graph.slots)
    return array("d", rolls)


_resolver: Resolver = resolve_plainly
