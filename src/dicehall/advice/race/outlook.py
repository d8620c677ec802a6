"""What is at stake in the mover's turn: read from a solved table where one fits, and else estimated."""

from collections.abc import Callable
from functools import cache

from dicehall.advice.race.field import Field
from dicehall.advice.race.graph import graph_of, least_bank, odds_of, rows
from dicehall.advice.race.pace import pace_of
from dicehall.advice.race.steady import WINDOW, natural_unit, unit_to_reach
from dicehall.advice.race.tables import Solved, solvable
from dicehall.advice.race.turn import EstimatedTurn, Grid, SolvedTurn, Stakes, Turn
from dicehall.games.pig.game import Pig
from dicehall.games.standings import Standings
from dicehall.games.ten_thousand.game import TenThousand

Race = Pig | TenThousand

Worth = Callable[[Standings, tuple[int, ...]], float]
"""What standings between turns, with each seat's busts in a row, are worth to one seat."""


def busts_of(game: Race) -> tuple[int, ...]:
    return game.busts if isinstance(game, TenThousand) and game.rules.three_busts else ()


def can_be_exact(game: Race) -> bool:
    if busts_of(game):
        return False
    return len(game.scores) == 1 or (len(game.standings.playing) == 2 and game.rules.ending == "first")


def window_start(game: Race) -> int:
    """An estimate looks at only so many turn totals, so its window moves up in a long turn."""
    stride = natural_unit(solvable(game.rules)) * WINDOW // 3
    return game.turn_total // stride * stride


def solved_turn(game: Race, table: Solved) -> Turn:
    rules, unit = game.rules, table.unit
    need, home = rows(rules.target - game.score, unit), rows(rules.target, unit)
    others = [seat for seat in game.standings.playing if seat != game.turn]
    if others:
        rival_need = rows(rules.target - game.scores[others[0]], unit)
        start, whole = table.chance(need, rival_need), 1.0
        against = table.chances(rival_need)
    else:
        start, whole = -table.numbers[need], -1.0
        against = table.numbers

    graph = graph_of(solvable(rules), unit)
    wipe = whole - against[home] if graph.wipe else 0.0
    stakes = Stakes(start, whole - against[need], wipe, least_bank(rules, game.score))
    return SolvedTurn(graph, stakes, unit, against[need:0:-1])


def estimated_turn(game: Race, table: Solved | None) -> Turn:
    rules, standings, score = game.rules, game.standings, game.score
    mover, busts = standings.mover, busts_of(game)
    alone = len(game.scores) == 1
    worth = _turns_saved(game) if alone else _chance(game, table)
    cleared = tuple(0 if seat == mover else count for seat, count in enumerate(busts))

    @cache
    def bank(total: int) -> float:
        ending = rules.ending if score + total >= rules.target else None
        return worth(standings.after_turn(score + total, ending=ending), cleared)

    if isinstance(game, TenThousand):
        busted = game.after_bust()
        bust = wipe = worth(busted.standings, busts_of(busted))
    else:
        bust, wipe = bank(0), worth(standings.after_turn(0), ())
    to_beat = standings.to_beat()
    futile = 0 if to_beat is None else to_beat - score
    start = worth(standings, busts) + alone
    stakes = Stakes(start, bust, wipe, least_bank(rules, score))
    grid = _grid(game, max(stakes.least, futile + 1))
    return EstimatedTurn(graph_of(solvable(rules), grid.unit), stakes, grid, bank, futile)


def _grid(game: Race, worth_banking: int) -> Grid:
    rules, standings, base = game.rules, game.standings, window_start(game)
    unit = unit_to_reach(solvable(rules), worth_banking - base)
    if standings.last_turns is not None:
        enough = worth_banking if len(standings.last_turns) == 1 else None
    else:
        enough = (
            None if standings.owed_a_turn(rules.ending) else max(worth_banking, rules.target - game.score)
        )
    if enough is None:
        return Grid(unit, WINDOW, base)
    if enough - base <= WINDOW * odds_of(solvable(rules)).unit:
        unit = odds_of(solvable(rules)).unit
    return Grid(unit, max(0, min(WINDOW, rows(enough - base, unit))), base)


def _chance(game: Race, table: Solved | None) -> Worth:
    field, mover = Field(game.rules, game.standings, table), game.standings.mover
    return lambda standings, busts: field.chances(standings, busts).get(mover, 0.0)


def _turns_saved(game: Race) -> Worth:
    """Alone, fewer turns are better, so they count against; and the one under way counts too."""
    pace = pace_of(solvable(game.rules))
    return lambda standings, busts: (
        -1 - (0 if standings.turn is None else pace.finish(standings.scores[0]).mean)
    )
