"""Honest, simple play, as someone might learn it in an evening."""

from collections import Counter

from dicehall.games import Bank, Box, Chase, Game, Keep, Move, Roll
from dicehall.games.crag.game import Crag
from dicehall.games.crag.rules import NUMBERS
from dicehall.games.pig.game import Pig
from dicehall.games.ten_thousand.game import TenThousand

_PIG_HOLDS_AT = 20
_GOOD_HAND = 15
# By the number of dice left to throw, the turn total that is no longer worth risking.
_BANKS_AT = {1: 250, 2: 250, 3: 400, 4: 1000, 5: 3000, 6: 10_000}
_WORTH_OF_A_DIE = 75


def rule_of_thumb(game: Game) -> Move:
    legal = game.legal()
    if len(legal) == 1:
        return legal[0]
    if isinstance(game, Crag):
        return _crag(game)
    if isinstance(game, TenThousand):
        return _ten_thousand(game)
    assert isinstance(game, Pig)
    return Bank() if _has_enough(game, _PIG_HOLDS_AT) else Roll()


def _has_enough(game: Pig | TenThousand, usual: int) -> bool:
    total, to_beat = game.score + game.turn_total, game.standings.to_beat()
    if to_beat is not None:
        return total > to_beat
    return game.turn_total >= usual or total >= game.rules.target


def _ten_thousand(game: TenThousand) -> Move:
    if not game.throw:
        return Bank() if _would_bank(game) else Roll()
    if not game.keeps:
        return Chase()
    after = {keep: game.apply(keep) for keep in map(Keep, game.keeps)}
    keep = max(after, key=lambda each: after[each].turn_total + _WORTH_OF_A_DIE * after[each].to_throw)
    return Bank() if _would_bank(after[keep]) else keep


def _would_bank(game: TenThousand) -> bool:
    return not game.why_not_bank() and _has_enough(game, _BANKS_AT[game.to_throw])


def _crag(game: Crag) -> Move:
    boxes = game.open_boxes(game.standings.mover)
    points = {box: game.rules.points(box, game.hand) for box in boxes}
    # A number box is judged against the two of its face that it can usually get.
    box = max(boxes, key=lambda each: points[each] - (1.5 * NUMBERS[each] if each in NUMBERS else 4))
    if points[box] >= _GOOD_HAND or not game.throws_left:
        return Box(box)
    wanted = Counter(face for face in game.hand if any(NUMBERS.get(each) == face for each in boxes))
    if not wanted:
        return Roll()
    face = max(wanted, key=lambda each: (wanted[each], each))
    return Box(box) if wanted[face] == len(game.hand) else Keep((face,) * wanted[face])
