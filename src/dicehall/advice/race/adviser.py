"""The adviser for Pig and Dice 10000."""

from collections.abc import Sequence

from dicehall.advice.adviser import Advice, Choice
from dicehall.advice.race import reasons
from dicehall.advice.race.field import Field
from dicehall.advice.race.graph import RaceRules, odds_of
from dicehall.advice.race.memory import Memory
from dicehall.advice.race.outlook import (
    Race,
    busts_of,
    can_be_exact,
    estimated_turn,
    solved_turn,
    window_start,
)
from dicehall.advice.race.tables import Solved, orders_for, solvable
from dicehall.advice.race.turn import Turn
from dicehall.advice.shelf import Order, Shelf
from dicehall.games import Bank, Chase, Game, Keep, Move, Roll
from dicehall.games.pig.game import Pig
from dicehall.games.ten_thousand.game import TenThousand

_LEAST_SWING = 1e-9
_ROLL, _BANK = Roll(), Bank()

_memory = Memory()


def orders(game: Game) -> tuple[Order, ...]:
    """The tables that advice on this position would use; any one of them will do."""
    assert isinstance(game, Race)
    scores: Sequence[int] = [game.scores[seat] for seat in game.standings.playing]
    if not can_be_exact(game):
        if len(game.scores) == 1:
            return ()
        # An estimate makes do with the table for a level start, and so never asks for a second one.
        scores = (0, 0)
    return orders_for(game.rules, scores)


class RaceAdviser:
    def __init__(self, rules: RaceRules, shelf: Shelf) -> None:
        self._shelf = shelf
        self._odds = odds_of(solvable(rules))
        self._latest: tuple[object, Turn] | None = None

    def is_exact(self, game: Game) -> bool:
        return game.over or self._turn(_race(game)).exact

    def values(self, game: Game) -> tuple[float, ...]:
        game, seats = _race(game), range(len(game.scores))
        if game.over:
            share = 1 / len(game.winners) if len(seats) > 1 else 0.0
            return tuple(share if seat in game.winners else 0.0 for seat in seats)
        turn = self._turn(game)
        mine = _shown(game, turn, max(self._gain(game, turn, move) for move in game.legal()))
        rivals = self._rivals(game)
        return tuple(mine if seat == game.turn else (1 - mine) * rivals.get(seat, 0.0) for seat in seats)

    def advise(self, game: Game) -> Advice:
        game = _race(game)
        turn = self._turn(game)
        choices = tuple(
            Choice(move, _shown(game, turn, gain), self._risk(game, turn, move))
            for gain, move in self._ranked(game, turn)
        )
        return Advice(choices, turn.exact, "turns" if len(game.scores) == 1 else "chance", self._swing(turn))

    def best_move(self, game: Game) -> Move:
        """The first of `advise`'s choices, found with less work."""
        if isinstance(game, TenThousand) and game.throw:
            return _best_from_throw(game, self._turn_in_play(game)) if game.keeps else Chase()
        if not game.turn_total and game.standings.turn is not None:
            return _ROLL
        if isinstance(game, TenThousand):
            banks = not game.chasing and self._turn_in_play(game).would_bank(game.turn_total, game.aside)
        else:
            banks = self._turn_in_play(game).would_bank(game.turn_total, 0)
        return _BANK if banks else _ROLL

    def why(self, game: Game, move: Move) -> str:
        game = _race(game)
        if isinstance(move, Bank):
            return reasons.why_bank(game)
        if isinstance(move, Roll) or isinstance(game, Pig):
            return reasons.why_roll(game)
        if isinstance(move, Keep):
            return reasons.why_keep(
                game.apply(move), then_bank=self._turn(game).would_bank(*_kept(game, move))
            )
        return reasons.why_chase(game) if isinstance(move, Chase) else reasons.why_pass(game)

    def _turn_in_play(self, game: Game) -> Turn:
        latest = self._latest
        # Standings are shared by all the positions of a turn, and an exact turn serves all of them.
        if latest is None or latest[0] is not game.standings or not latest[1].exact:
            latest = self._latest = (game.standings, self._turn(_race(game)))
        return latest[1]

    def _turn(self, game: Race) -> Turn:
        standings = game.standings
        mover, scores = standings.mover, standings.scores
        # Two seats are the same game from either chair.
        solved_key = (self, scores[mover], scores[1 - mover]) if len(scores) == 2 else (self, standings)
        if turn := _memory.get(solved_key):
            return turn
        table = self._table(game)
        if table and can_be_exact(game):
            return _memory.keep(solved_key, solved_turn(game, table))
        key = (self, standings, busts_of(game), window_start(game), table is None)
        return _memory.get(key) or _memory.keep(key, estimated_turn(game, table))

    def _table(self, game: Race) -> Solved | None:
        for order in orders(game):
            if (table := self._shelf.get(order)) is not None:
                return Solved(order, table)
        return None

    def _ranked(self, game: Race, turn: Turn) -> list[tuple[float, Move]]:
        gains = [(self._gain(game, turn, move), move) for move in game.legal()]
        # Between equals, banking gets on with the game.
        return sorted(gains, key=lambda each: (-each[0], not isinstance(each[1], Bank)))

    def _gain(self, game: Race, turn: Turn, move: Move) -> float:
        total = game.turn_total
        if isinstance(game, TenThousand) and (game.throw or game.chasing):
            return _gain_from_throw(game, turn, move)
        if isinstance(move, Bank):
            return turn.bank(total)
        if not total:
            return turn.stakes.start - turn.stakes.bust
        return turn.roll(total, game.rules.dice - game.to_throw)

    def _risk(self, game: Race, turn: Turn, move: Move) -> float:
        if isinstance(game, TenThousand):
            if isinstance(move, Keep):
                total, stage = _kept(game, move)
                return 0.0 if turn.would_bank(total, stage) else self._odds.busts[stage]
            if isinstance(move, Roll | Chase) and (chase := game.chasing or game.open_chase):
                return 1 - chase.chance
        return self._odds.busts[game.rules.dice - game.to_throw] if isinstance(move, Roll) else 0.0

    def _swing(self, turn: Turn) -> float:
        """What the mover has before throwing and would not have after a bust."""
        stakes, wiping = turn.stakes, self._odds.wipe and self._odds.wipe / self._odds.busts[0]
        return max(_LEAST_SWING, stakes.start - (1 - wiping) * stakes.bust - wiping * stakes.wipe)

    def _rivals(self, game: Race) -> dict[int, float]:
        """How the chance that is not the mover's is shared out."""
        others = [seat for seat in game.standings.playing if seat != game.turn]
        if len(others) <= 1:
            return dict.fromkeys(others, 1.0)
        chances = Field(game.rules, game.standings, self._table(game)).chances(game.standings, busts_of(game))
        theirs = sum(chances.get(seat, 0.0) for seat in others)
        return {seat: chances.get(seat, 0.0) / theirs if theirs else 1 / len(others) for seat in others}


def _race(game: Game) -> Race:
    assert isinstance(game, Race)
    return game


def _shown(game: Race, turn: Turn, gain: float) -> float:
    worth = turn.stakes.bust + gain
    return max(1.0, -worth) if len(game.scores) == 1 else min(1.0, max(0.0, worth))


def _kept(game: TenThousand, keep: Keep) -> tuple[int, int]:
    """The turn total and the stage after a keep."""
    return game.turn_total + game.keeps[keep.faces].points, (game.aside + len(keep.faces)) % game.rules.dice


def _best_from_throw(game: TenThousand, turn: Turn) -> Move:
    total, aside, dice = game.turn_total, game.aside, game.rules.dice
    gains = {
        faces: turn.hold(total + split.points, (aside + len(faces)) % dice)
        for faces, split in game.keeps.items()
    }
    keep = Keep(max(gains, key=gains.__getitem__))
    best = gains[keep.faces]
    if game.open_chase and _gain_from_throw(game, turn, Chase()) > best:
        return Chase()
    if turn.would_bank(*_kept(game, keep)) and _gain_from_throw(game, turn, _BANK) >= best:
        return _BANK
    return keep


def _gain_from_throw(game: TenThousand, turn: Turn, move: Move) -> float:
    if isinstance(move, Keep):
        return turn.hold(*_kept(game, move))
    if isinstance(move, Bank) and (split := game.best_to_bank()):
        return turn.bank(game.turn_total + split.points)
    if isinstance(move, Chase | Roll) and (chase := game.chasing or game.open_chase):
        return chase.chance * turn.hold(game.turn_total + game.rules.straight, 0)
    return 0.0
