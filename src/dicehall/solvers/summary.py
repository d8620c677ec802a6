"""Solving a game from its start, and the few numbers that sum the solution up."""

from time import perf_counter
from typing import Any

from dicehall.advice import Order, adviser_for, orders
from dicehall.advice.race.graph import RaceRules, least_bank, odds_of
from dicehall.advice.race.tables import MOST_WORK, whole_order, work
from dicehall.errors import BadInput
from dicehall.games import Game, Rules, new_game
from dicehall.solvers.shelves import SolvingShelf


def solve_game(rules: Rules, players: int, shelf: SolvingShelf, *, fresh: bool = False) -> dict[str, Any]:
    """What `dicehall solve --json` prints. `seconds` is 0 where the cache had it all."""
    game = new_game(rules, (0,) * players)
    if isinstance(rules, RaceRules):
        return (
            _race_alone(rules, game, shelf, fresh) if players == 1 else _race_duel(rules, game, shelf, fresh)
        )
    _stock(shelf, orders(game)[-1], fresh)
    value = adviser_for(game, shelf).values(game)[0]
    return {"mean" if players == 1 else "first_player": value, "exact": True, "seconds": shelf.seconds}


def _race_duel(rules: RaceRules, game: Game, shelf: SolvingShelf, fresh: bool) -> dict[str, Any]:
    order = whole_order(rules, game.scores)
    if work(order) > MOST_WORK:
        raise BadInput(_too_large(rules, order))
    _stock(shelf, order, fresh)
    adviser = adviser_for(game, shelf)
    return {
        "first_player": adviser.values(game)[0],
        "exact": adviser.is_exact(game),
        "seconds": shelf.seconds,
    }


def _race_alone(rules: RaceRules, game: Game, shelf: SolvingShelf, fresh: bool) -> dict[str, Any]:
    from dicehall.solvers.race import best_mean_turn, warm_up

    order = whole_order(rules, game.scores)
    warm_up(order)
    began = perf_counter()
    summary = {"mean": best_mean_turn(rules)}
    if least_bank(rules, 0) != least_bank(rules, 1):
        summary["opening_mean"] = best_mean_turn(rules, score=0)
    seconds = perf_counter() - began
    if work(order) <= MOST_WORK and orders(game):
        _stock(shelf, order, fresh)
    adviser = adviser_for(game, shelf)
    turns = {"turns": adviser.values(game)[0], "turns_exact": adviser.is_exact(game)}
    return {**summary, "exact": True, **turns, "seconds": seconds + shelf.seconds}


def _stock(shelf: SolvingShelf, order: Order, fresh: bool) -> None:
    if fresh or shelf.peek(order) is None:
        shelf.solve(order)


def _too_large(rules: RaceRules, order: Order) -> str:
    size, unit = order.part
    rounder = ", or use rounder points" if unit < 50 and len(odds_of(rules).stages) > 1 else ""
    return (
        f"These rules are too large to solve: a target of {rules.target:,} in steps of {unit:,} makes "
        f"{size * size:,} pairs of scores. Lower the target{rounder}. Advice still works, by estimate."
    )
