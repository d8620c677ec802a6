"""Solves Pig and Dice 10000 from the graph of a turn, so that a new house rule needs no new solver."""

from dicehall.advice import Order, Shelf
from dicehall.advice.race.graph import RaceRules
from dicehall.advice.race.sweep import resolve_with
from dicehall.advice.race.tables import DUEL
from dicehall.games.pig.rules import PigRules
from dicehall.solvers.catalog import Progress, unwatched
from dicehall.solvers.race.alone import best_mean_turn, solve_alone
from dicehall.solvers.race.duel import solve_duel
from dicehall.solvers.race.kernel import resolve_compiled

__all__ = ["best_mean_turn", "solve", "speed_up_advice", "warm_up"]


def warm_up(order: Order) -> None:
    solver = solve_duel if order.solver == DUEL else solve_alone
    solver(PigRules(target=2), 2, 1, unwatched)


def solve(order: Order, shelf: Shelf, progress: Progress) -> bytes:
    assert isinstance(order.rules, RaceRules)
    solver = solve_duel if order.solver == DUEL else solve_alone
    size, unit = order.part
    return solver(order.rules, size, unit, progress).tobytes()


def speed_up_advice() -> None:
    """From now on, this process resolves turns with compiled code. It is for playing many games."""
    resolve_with(resolve_compiled)
