"""The parts of a roll, and what each comes to. Sums are exact: a third is a third until it is shown."""

import math
import operator
from collections.abc import Callable
from dataclasses import dataclass
from fractions import Fraction

from dicehall.errors import BadInput
from dicehall.rolls.dice import MOST_SIDES, Cup, Sides
from dicehall.rolls.modifiers import Modifier

# Well within the whole numbers that a browser holds exactly.
LARGEST_NUMBER = 10**12

FUNCTIONS: dict[str, Callable[[Fraction], Fraction | int]] = {
    "floor": math.floor,
    "ceil": math.ceil,
    "round": lambda value: math.floor(value + Fraction(1, 2)),
    "abs": abs,
}

_OPERATORS: dict[str, Callable[[Fraction, Fraction], Fraction]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "/": operator.truediv,
    # As in Foundry, which is JavaScript, a remainder has the sign of what was divided.
    "%": lambda left, right: left - right * math.trunc(left / right),
}


@dataclass(frozen=True, slots=True)
class Number:
    value: Fraction

    def total(self, cup: Cup) -> Fraction:
        return self.value


@dataclass(frozen=True, slots=True)
class Operation:
    sign: str
    left: "Term"
    right: "Term"

    def total(self, cup: Cup) -> Fraction:
        try:
            return within_limit(_OPERATORS[self.sign](self.left.total(cup), self.right.total(cup)))
        except ZeroDivisionError:
            raise BadInput("That roll divides by zero.") from None


@dataclass(frozen=True, slots=True)
class Call:
    function: str
    argument: "Term"

    def total(self, cup: Cup) -> Fraction:
        return Fraction(FUNCTIONS[self.function](self.argument.total(cup)))


@dataclass(frozen=True, slots=True)
class Pool:
    count: "Term"
    sides: "Term | None"
    """None for Fate dice."""
    modifiers: tuple[Modifier, ...]

    def total(self, cup: Cup) -> Fraction:
        count = self.count.total(cup)
        if count < 0 or count.denominator != 1:
            raise BadInput(
                f"The number of dice must be whole and not negative, so not {plain_number(count)}."
            )
        sides = self._sides(cup)
        pool = cup.throw(int(count), sides)
        for modifier in self.modifiers:
            modifier.apply(pool, sides, cup)
        kept = [die for die in pool if die.kept]
        counting = [modifier for modifier in self.modifiers if modifier.counts]
        if not counting:
            return within_limit(Fraction(sum(die.face for die in kept)))
        matches = counting[-1].test(sides)
        for die in kept:
            die.matched = matches(die.face)
        return Fraction(sum(bool(die.matched) for die in kept))

    def _sides(self, cup: Cup) -> Sides:
        if self.sides is None:
            return "F"
        sides = self.sides.total(cup)
        if not 1 <= sides <= MOST_SIDES or sides.denominator != 1:
            raise BadInput(f"A die has 1 to {MOST_SIDES:,} sides, not {plain_number(sides):,}.")
        return int(sides)


Term = Number | Operation | Call | Pool


def within_limit(value: Fraction) -> Fraction:
    if abs(value) > LARGEST_NUMBER:
        raise BadInput(f"The numbers in that roll are too large: the limit is {LARGEST_NUMBER:,}.")
    return value


def plain_number(value: Fraction) -> int | float:
    return int(value) if value.denominator == 1 else float(value)
