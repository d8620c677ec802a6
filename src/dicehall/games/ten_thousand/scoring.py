"""What may be kept from a throw of Dice 10000, and what it scores."""

from collections.abc import Iterator
from functools import cached_property, lru_cache
from itertools import combinations, permutations
from math import factorial, inf
from typing import NamedTuple

from dicehall.games.dice import FACES, Faces, handfuls, in_order, throws, without
from dicehall.games.ten_thousand.rules import TenThousandRules

_COUNTS = {3: "Three", 4: "Four", 5: "Five", 6: "Six"}


class Group(NamedTuple):
    """Dice that score together."""

    name: str
    dice: Faces
    points: int


class Split(NamedTuple):
    """A set that may be kept, as the groups that score most."""

    dice: Faces
    points: int
    groups: tuple[Group, ...]


class StraightChase(NamedTuple):
    stay: Faces
    need: Faces

    @property
    def chance(self) -> float:
        return factorial(len(self.need)) / float(len(FACES) ** len(self.need))


def alike(rules: TenThousandRules, face: int, count: int) -> Group:
    """Three or more of one face. No points means that they are no group."""
    triple = rules.three_ones if face == 1 else 100 * face
    extra = count - 3
    points = {"double": triple << extra, "add": triple * (extra + 1), "flat": 1000 * extra, "none": 0}
    return Group(f"{_COUNTS[count]} {face}s", (face,) * count, points[rules.many_alike] if extra else triple)


def singles(rules: TenThousandRules) -> list[Group]:
    return [Group("A 1", (1,), rules.one), Group("A 5", (5,), rules.five)]


def patterns(rules: TenThousandRules) -> Iterator[Group]:
    """The groups that mix faces."""
    yield Group("Straight", FACES, rules.straight)
    yield Group("Low run", FACES[:-1], rules.low_run)
    yield Group("High run", FACES[1:], rules.high_run)
    for three in combinations(FACES, 3):
        yield Group("Three pairs", in_order(three * 2), rules.three_pairs)
    for two in combinations(FACES, 2):
        yield Group("Two triples", in_order(two * 3), rules.two_triples)
    for many, pair in permutations(FACES, 2):
        yield Group("Four and a pair", in_order((many,) * 4 + (pair,) * 2), rules.four_and_pair)
        yield Group("Full house", in_order((many,) * 3 + (pair,) * 2), rules.full_house)


class Scorer:
    """Scores under one set of rules, remembering its answers. Get one from `scorer`."""

    def __init__(self, rules: TenThousandRules) -> None:
        self.rules = rules
        many = [alike(rules, face, count) for count in _COUNTS for face in FACES]
        # These score no more than their singles, but "two 5s" reads better than "a 5 and a 5".
        pairs = [Group(f"Two {one.dice[0]}s", one.dice * 2, one.points * 2) for one in singles(rules)]
        self.groups = tuple(
            group
            for group in (*singles(rules), *pairs, *many, *patterns(rules))
            if group.points and len(group.dice) <= rules.dice
        )
        self._by_dice = {group.dice: group for group in self.groups}
        self._splits: dict[Faces, Split | None] = {(): Split((), 0, ())}
        self._keeps: dict[Faces, dict[Faces, Split]] = {}

    def keeps(self, throw: Faces) -> dict[Faces, Split]:
        """Every set that may be kept from a throw, fewest dice first. None at all is a bust.

        >>> {dice: split.points for dice, split in scorer(TenThousandRules()).keeps((5, 3, 1)).items()}
        {(1,): 100, (5,): 50, (1, 5): 150}
        """
        throw = in_order(throw)
        if throw not in self._keeps:
            splits = [split for dice in _any_of(throw) if (split := self._best_split(dice))]
            if not splits and len(throw) == len(FACES) and self.rules.nothing:
                splits = [Split(throw, self.rules.nothing, (Group("Nothing", throw, self.rules.nothing),))]
            self._keeps[throw] = {split.dice: split for split in splits}
        return self._keeps[throw]

    def chase(self, throw: Faces) -> StraightChase | None:
        """The chase that this throw opens, if any."""
        if not (self.rules.chase and self.rules.straight and len(throw) == len(FACES)):
            return None
        need = tuple(face for face in FACES if face not in throw)
        return StraightChase(in_order(set(throw)), need) if need else None

    @cached_property
    def bust_chances(self) -> dict[int, float]:
        """By number of dice, the chance of a throw with nothing to keep."""
        return {
            dice: sum(ways for throw, ways in throws(dice) if not self.keeps(throw)) / len(FACES) ** dice
            for dice in range(1, self.rules.dice + 1)
        }

    @cached_property
    def largest_turn(self) -> float:
        """The most that the luckiest turn can bank: infinite, if hot dice can be had."""
        best: list[float] = [inf]
        for dice in range(1, self.rules.dice + 1):
            fitting = (group for group in self.groups if len(group.dice) <= dice)
            best.append(max((group.points + best[dice - len(group.dice)] for group in fitting), default=0))
        return best[-1]

    def _best_split(self, dice: Faces) -> Split | None:
        if dice not in self._splits:
            splits = []
            for part in sorted(_any_of(dice), key=len, reverse=True):
                group = self._by_dice.get(part)
                if group and (rest := self._best_split(without(dice, part) or ())):
                    splits.append(Split(dice, group.points + rest.points, (group, *rest.groups)))
            self._splits[dice] = max(
                splits, key=lambda split: (split.points, -len(split.groups)), default=None
            )
        return self._splits[dice]


def _any_of(dice: Faces) -> list[Faces]:
    return handfuls(dice, range(1, len(dice) + 1))


@lru_cache(maxsize=64)
def scorer(rules: TenThousandRules) -> Scorer:
    return Scorer(rules)
