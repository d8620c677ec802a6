"""Crag's card, and what a hand scores in each box."""

from dataclasses import dataclass

from dicehall.games.dice import FACES, Faces, in_order
from dicehall.games.options import Preset, Rules, Scene, Topic, number, switch
from dicehall.games.standings import LARGEST_SCORE
from dicehall.language.refusals import BadInput
from dicehall.language.text import t, tc
from dicehall.language.words import key, pick

DICE = 3
THROWS_A_TURN = 2

NUMBERS = dict(zip(("ones", "twos", "threes", "fours", "fives", "sixes"), FACES, strict=True))
STRAIGHTS = {
    "low_straight": (1, 2, 3),
    "high_straight": (4, 5, 6),
    "odd_straight": (1, 3, 5),
    "even_straight": (2, 4, 6),
}
BOXES = ("crag", "thirteen", "three_of_a_kind", *STRAIGHTS, *NUMBERS)

_NAMES = {
    "crag": (tc("box", "Crag"), tc("box, within a sentence", "crag")),
    "thirteen": (tc("box", "Thirteen"), tc("box, within a sentence", "thirteen")),
    "three_of_a_kind": (tc("box", "Three of a kind"), tc("box, within a sentence", "three of a kind")),
    "low_straight": (tc("box", "Low straight"), tc("box, within a sentence", "low straight")),
    "high_straight": (tc("box", "High straight"), tc("box, within a sentence", "high straight")),
    "odd_straight": (tc("box", "Odd straight"), tc("box, within a sentence", "odd straight")),
    "even_straight": (tc("box", "Even straight"), tc("box, within a sentence", "even straight")),
    "ones": (tc("box", "Ones"), tc("box, within a sentence", "ones")),
    "twos": (tc("box", "Twos"), tc("box, within a sentence", "twos")),
    "threes": (tc("box", "Threes"), tc("box, within a sentence", "threes")),
    "fours": (tc("box", "Fours"), tc("box, within a sentence", "fours")),
    "fives": (tc("box", "Fives"), tc("box, within a sentence", "fives")),
    "sixes": (tc("box", "Sixes"), tc("box, within a sentence", "sixes")),
}
_OTHER_NAMES = {
    "13": "thirteen",
    "3 of a kind": "three_of_a_kind",
    "three alike": "three_of_a_kind",
    **{box.removesuffix("_straight"): box for box in STRAIGHTS},
    **{f"{face}{plural}": box for box, face in NUMBERS.items() for plural in ("", "s")},
}


@dataclass(frozen=True)
class CragRules(Rules):
    game = "crag"

    thirteen_allows_pair: bool = switch(
        True,
        t("A crag counts as thirteen"),
        t("A crag may also be written in the thirteen box."),
        topic=Topic.MIXED,
        example=Scene("roll 4 4 5; box thirteen", t("You write this crag in thirteen.")),
    )
    rounds: int = number(
        len(BOXES),
        tc("house rule", "Rounds"),
        t("Each player fills only this many of the 13 boxes. Lower it for a shorter game."),
        least=1,
        most=len(BOXES),
        topic=Topic.ENDING,
    )
    target: int = number(
        0,
        tc("house rule", "Target"),
        t("For someone alone, a challenge: reach this total within the rounds, or lose. 0 sets none."),
        most=LARGEST_SCORE,
        step=5,
        topic=Topic.ENDING,
    )

    @property
    def is_for_one(self) -> bool:
        return bool(self.target)

    def points(self, box: str, hand: Faces) -> int:
        """
        >>> CragRules().points("crag", (4, 4, 5)), CragRules().points("fives", (1, 5, 5))
        (50, 10)
        """
        if box in NUMBERS:
            return sum(face for face in hand if face == NUMBERS[box])
        if box in STRAIGHTS:
            return 20 if in_order(hand) == STRAIGHTS[box] else 0
        different = len(set(hand))
        if box == "three_of_a_kind":
            return 25 if different == 1 else 0
        if sum(hand) != 13:
            return 0
        if box == "crag":
            return 50 if different == 2 else 0
        return 26 if different == 3 or self.thirteen_allows_pair else 0


PRESETS = {
    "classic": Preset(
        tc("preset", "Classic"), t("Three dice, thirteen boxes, two throws a turn."), CragRules()
    ),
    "short": Preset(
        tc("preset", "Short"), t("Five rounds, for a tavern scene: fill any five boxes."), CragRules(rounds=5)
    ),
}


def find_box(typed: str) -> str:
    # Every box written comes through here, nearly always by its own name.
    if typed in _NAMES:
        return typed
    if key(typed) == "straight":
        raise BadInput(t("Say which straight: low, high, odd or even, as in 'box low straight'."))
    return pick(typed, {box: box for box in BOXES}, t("{word} is not a box."), also=_OTHER_NAMES)


def box_name(box: str) -> str:
    return _NAMES[box][0]


def box_in_sentence(box: str) -> str:
    return _NAMES[box][1]
