"""What may follow a die, such as `kh3` or `r<3`. Each acts on the dice that are still kept."""

import operator
import re
from collections.abc import Callable
from dataclasses import dataclass

from dicehall.errors import BadInput
from dicehall.rolls.dice import Cup, Die, Sides, faces_of
from dicehall.words import echo

# Longer names come first, or "kh" would be read as "k".
PATTERN = r"(min|max|k[hl]?|d[hlf]?|rr?|xo?|c[sf])([0-9]*)(?:([<>]=?|=)([0-9]+))?"

_COMPARISONS = {"=": operator.eq, "<": operator.lt, "<=": operator.le, ">": operator.gt, ">=": operator.ge}
_SHORT_NAMES = {"k": "kh", "d": "dl"}
_THROW_MORE = ("r", "rr", "x", "xo")
_COUNT = ("cs", "cf")


@dataclass(frozen=True, slots=True)
class Modifier:
    name: str
    number: int | None
    """How many dice to keep, drop, reroll or add; or the bound of `min` and `max`."""
    comparison: str = "="
    target: int | None = None

    def apply(self, pool: list[Die], sides: Sides, cup: Cup) -> None:
        kept = [die for die in pool if die.kept]
        if self.name in _THROW_MORE:
            pool += self._throw_more(kept, sides, cup)
        elif self.name in ("min", "max"):
            self._clamp(kept)
        elif not self.counts:
            self._drop(kept)

    @property
    def counts(self) -> bool:
        return self.name in _COUNT

    def test(self, sides: Sides) -> Callable[[int], bool]:
        usual = 1 if self.name in ("r", "rr", "cf") else faces_of(sides)[-1]
        target = usual if self.target is None else self.target
        return lambda face: _COMPARISONS[self.comparison](face, target)

    def _throw_more(self, kept: list[Die], sides: Sides, cup: Cup) -> list[Die]:
        matches, faces = self.test(sides), faces_of(sides)
        chains = self.name in ("rr", "x")
        if chains and self.number is None and matches(faces[0]) and matches(faces[-1]):
            raise BadInput(f"That roll would never end: every face of a d{sides} matches its '{self.name}'.")
        waiting = [die for die in kept if matches(die.face)]
        added: list[Die] = []
        while waiting and len(added) != self.number:
            waiting.pop(0).kept = self.name in ("x", "xo")
            [die] = cup.throw(1, sides)
            added.append(die)
            if chains and matches(die.face):
                waiting.append(die)
        return added

    def _clamp(self, kept: list[Die]) -> None:
        assert self.number is not None
        for die in kept:
            die.face = max(die.face, self.number) if self.name == "min" else min(die.face, self.number)

    def _drop(self, kept: list[Die]) -> None:
        count = 1 if self.number is None else self.number
        in_order = sorted(kept, key=lambda die: die.face, reverse=self.name.endswith("h"))
        for die in in_order[count:] if self.name.startswith("k") else in_order[:count]:
            die.kept = False


def read_modifier(found: re.Match[str]) -> Modifier:
    """From a match of `PATTERN`."""
    name = _SHORT_NAMES.get(found[1].lower(), found[1].lower())
    number, comparison = int(found[2]) if found[2] else None, found[3]
    if name == "df":
        raise BadInput("After a die, 'df' deducts failures, which dicehall does not do. Fate dice are '4dF'.")
    if name in ("min", "max") and number is None:
        raise BadInput(f"'{name}' needs a number, as in '2d6{name}3'.")
    if not comparison:
        is_target = name in _THROW_MORE + _COUNT
        return Modifier(name, None, target=number) if is_target else Modifier(name, number)
    if name in _THROW_MORE or (name in _COUNT and number is None):
        return Modifier(name, number, comparison, int(found[4]))
    raise BadInput(f"{echo(found[0])} is not a modifier. Comparisons look like 'r<3', 'x>=5' or 'cs>4'.")
