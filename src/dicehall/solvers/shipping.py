"""The tables that a build ships, for hosts that cannot solve."""

from collections.abc import Iterable

from dicehall.advice import Order, orders
from dicehall.games import Rules, new_game
from dicehall.solvers.shelves import SolvingShelf


def orders_to_ship(all_rules: Iterable[Rules]) -> list[Order]:
    """Every quick table for a level start under these rules, alone or against rivals."""
    games = (new_game(rules, scores) for rules in all_rules for scores in ((0,), (0, 0)))
    return list(dict.fromkeys(order for game in games for order in orders(game) if order.effort == "quick"))


def tables_for(all_rules: Iterable[Rules], shelf: SolvingShelf | None = None) -> dict[str, bytes]:
    """Solves what the cache lacks. The host hands the result to `FixedShelf`."""
    shelf = shelf or SolvingShelf()
    return {order.name: bytes(shelf.get(order) or shelf.solve(order)) for order in orders_to_ship(all_rules)}
