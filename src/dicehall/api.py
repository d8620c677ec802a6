"""The functions of the public API. Import them from `dicehall`."""

import secrets
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from random import Random
from typing import Any

from dicehall import advice, games, simulation
from dicehall.advice import Advice
from dicehall.errors import BadInput
from dicehall.games import Game, Roll
from dicehall.games.dice import FACES
from dicehall.games.view import game_view
from dicehall.loading import load_rules
from dicehall.records import Record
from dicehall.simulation import Seat, Simulation
from dicehall.solvers import SolvingShelf
from dicehall.solvers.summary import solve_game


def new_game(
    game: str,
    rules: str | Path | None = None,
    *,
    seats: int | None = None,
    scores: Sequence[int] | None = None,
    first: int = 0,
    **options: int | bool | str,
) -> Game:
    """A game about to begin, for two unless `seats` or starting `scores` say otherwise.

    `rules` is a preset's name, or the path of a rule file. The other keywords are house rules.

    >>> new_game("pig", target=50, scores=[0, 10]).apply(Roll((4,))).turn_total
    4
    """
    base = load_rules(games.find_kind(str(game)), rules)
    if scores is None:
        scores = (0,) * (2 if seats is None else seats)
    elif seats not in (None, len(scores)):
        raise BadInput(f"Give a starting score for each of the {seats} seats, not {len(scores)}.")
    return games.new_game(base.changed(options), scores, first)


def throw(game: Game, random: Random | None = None) -> Roll:
    """The next throw, with fair faces."""
    source = random or secrets.SystemRandom()
    return Roll(tuple(source.choice(FACES) for _ in range(game.to_throw)))


def view(game: Game) -> dict[str, Any]:
    """The position as plain data, as `dicehall replay --json` prints it."""
    return game_view(game)


def advise(game: Game) -> Advice:
    """Every legal move, best first. The first call under new rules may take seconds, to solve them."""
    return advice.advise(game, _shelf())


def review(record: Record) -> dict[str, Any]:
    """Each player's luck and errors, as `dicehall review --json` prints them."""
    return advice.review(record, _shelf())


def solve(game: Game, *, fresh: bool = False) -> dict[str, Any]:
    """Solve this game's rules from a level start, alone or for two, as `dicehall solve --json` does."""
    if len(game.scores) > 2:
        raise BadInput("Only games for one or two can be solved. Advice for more is an estimate.")
    shelf = _shelf()
    shelf.seconds = 0.0
    return solve_game(game.rules, len(game.scores), shelf, fresh=fresh)


def simulate(game: Game, seats: Sequence[Seat], games: int, seed: int | None = None) -> Simulation:
    """Play many games on from this position, on every core.

    A seat is an NPC's id, the path of an NPC file, or a function from a `Game` to its `Move`.
    """
    return simulation.simulate(game, seats, games, seed)


@cache
def _shelf() -> SolvingShelf:
    return SolvingShelf()
