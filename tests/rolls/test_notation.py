from random import Random

import pytest

from dicehall.errors import BadInput
from dicehall.rolls import MOST_DICE, roll


class Showing(Random):
    """Dice that show these faces, in order."""

    def __init__(self, faces):
        super().__init__()
        self.left = list(faces)

    def choice(self, faces):
        assert self.left[0] in faces
        return self.left.pop(0)


@pytest.mark.parametrize(
    ("expression", "faces", "total", "struck"),
    [
        ("d20", [17], 17, []),
        ("4d6kh3+2", [3, 1, 6, 4], 15, [1]),
        ("4D6K3", [3, 1, 6, 4], 13, [1]),
        ("2d20kl", [12, 5], 5, [12]),
        ("4d6d", [3, 2, 6, 4], 13, [2]),
        ("4d6dh2", [3, 2, 6, 4], 5, [6, 4]),
        ("2d6kh5", [3, 2], 5, []),
        ("2d6r", [1, 4, 1], 5, [1]),
        ("2d6rr", [1, 4, 1, 2], 6, [1, 1]),
        ("2d6r2", [1, 2, 5], 6, [2]),
        ("3d6r1=1", [1, 1, 4, 6], 11, [1]),
        ("2d6x", [6, 2, 6, 1], 15, []),
        ("2d6xo", [6, 2, 6], 14, []),
        ("d6x2>=1", [1, 2, 3], 6, []),
        ("2d6kh1x", [6, 6, 2], 8, [6]),
        ("2d6xkh1", [6, 3, 2], 6, [3, 2]),
        ("3d6min3max5", [1, 4, 6], 12, []),
        ("4d6cs", [6, 6, 1, 5], 2, []),
        ("4d6cf", [6, 6, 1, 5], 1, []),
        ("4d6cs5", [6, 6, 1, 5], 1, []),
        ("4d6dh1cs>=5", [6, 6, 1, 5], 2, [6]),
        ("4dF", [-1, -1, 0, 1], -1, []),
        ("d%", [100], 100, []),
        ("(2d4)d8", [1, 1, 8, 7], 15, []),
        ("2d(d4*2)", [4, 8, 8], 16, []),
        ("0d6+1", [], 1, []),
        ("2d6[fire #1] + 1d4 [cold] # to hit: 1d20", [3, 4, 2], 9, []),
        ("２ｄ６ × 2 − 1", [3, 4], 13, []),
        ("1 + 2 * 3 - -(4 - 1)", [], 10, []),
        ("10 - 3 - 2", [], 5, []),
        ("d6/2", [5], 2.5, []),
        ("1/3*3", [], 1, []),
        ("-7 % 3", [], -1, []),
        ("floor(d6/2) + ceil(.5) + round(2.5) + abs(-1)", [5], 7, []),
    ],
)
def test_a_roll_means_what_it_does_in_foundry(expression, faces, total, struck):
    dice = Showing(faces)

    rolled = roll(expression, dice)

    assert rolled.total == total
    assert [die.thrown for die in rolled.dice] == faces
    assert [die.face for die in rolled.dice if not die.kept] == struck


def test_a_die_says_when_it_was_clamped_or_counted():
    assert roll("2d6min3cs>3", Showing([1, 5])).shown()["dice"] == [
        {"sides": 6, "face": 3, "kept": True, "thrown": 1, "matched": False},
        {"sides": 6, "face": 5, "kept": True, "matched": True},
    ]


@pytest.mark.parametrize(
    ("expression", "cause"),
    [
        ("", "needs a number or a die"),
        ("2d", "number of sides"),
        ("(2d6", "closing bracket"),
        ("2d6 3", "from '3' on"),
        ("d6 d8", "from 'd8' on"),
        ("d6²", "from '²' on"),
        ("2d6!", "from '!' on"),
        ("2d6[fire", "from '\\[fire' on"),
        ("4d6df", "deducts failures"),
        ("2d6min", "needs a number"),
        ("4d6kh>3", "not a modifier"),
        ("d0", "1 to 1,000,000 sides"),
        ("d1000001", "1 to 1,000,000 sides"),
        ("(1/2)d6", "must be whole"),
        ("(-1)d6", "not negative"),
        ("d6/0", "divides by zero"),
        ("d6%0", "divides by zero"),
        ("d1x", "never end"),
        ("d6rr<7", "never end"),
        ("999999999999d6", "too many dice"),
        ("600d6+600d6", "too many dice"),
        ("900d6x>1", "too many dice"),
        ("(" * 11 + "1" + ")" * 11, "brackets within brackets"),
        ("999999999*999999999", "too large"),
        ("d6min" + "9" * 20, "too large"),
        ("1+" * 200 + "1", "too long"),
    ],
)
def test_a_bad_roll_is_refused_with_its_cause(expression, cause):
    with pytest.raises(BadInput, match=cause):
        roll(expression, Random(1))


def test_too_many_dice_are_refused_before_any_is_thrown():
    with pytest.raises(BadInput, match="1,000"):
        roll("1001d6", Showing([]))


MODIFIERS = ["kh2", "dl", "r", "rr<3", "x", "xo>1", "x3>=1", "min2", "max0", "cs>2", "cf"]
NOISE = [*"0129dF%()+-*/<>=[]#., \n\0\x1bé٣ſ²\ud800", "floor(", "999999", *MODIFIERS]


def any_roll(random, depth=3):
    if not depth or random.random() < 0.25:
        return str(random.randrange(12))
    left, right = any_roll(random, depth - 1), any_roll(random, depth - 1)
    if random.random() < 0.5:
        return left + random.choice("+-*/%") + right
    return f"({left})d({right})" + "".join(random.choices(MODIFIERS, k=random.randrange(3)))


def damaged(text, random):
    for _ in range(random.randrange(3)):
        at = random.randrange(len(text) + 1)
        text = text[:at] + random.choice(NOISE) + text[at + random.randrange(3) :]
    return text


def test_any_text_is_either_rolled_or_refused_in_one_line():
    random = Random(1)
    rolls, refusals = [], []
    for _ in range(4000):
        try:
            rolls.append(roll(damaged(any_roll(random), random), random))
        except BadInput as refusal:
            refusals.append(str(refusal))

    assert min(len(rolls), len(refusals)) > 800
    assert all(refusal.isprintable() for refusal in refusals)
    for rolled in rolls:
        assert rolled.expression.isprintable()
        assert len(rolled.dice) <= MOST_DICE
        assert all(-1 <= die.thrown <= (1 if die.sides == "F" else die.sides) for die in rolled.dice)
