"""Reading the notation.

sum     = product {("+" | "-") product}
product = signed {("*" | "/" | "%") signed}
signed  = {"+" | "-"} term ["[" label "]"]
term    = function group | [amount] "d" (amount | "F" | "%") {modifier} | amount
amount  = number | group
group   = "(" sum ")"
"""

import re
from fractions import Fraction

from dicehall.errors import BadInput
from dicehall.rolls import modifiers
from dicehall.rolls.terms import FUNCTIONS, Call, Number, Operation, Pool, Term, within_limit
from dicehall.words import echo

DEEPEST = 10

_TYPESET_SIGNS = str.maketrans("×÷−–", "*/--")
_WAY_OUT = "A roll looks like 2d6+3 or 4d6kh3."


def parse(formula: str) -> Term:
    return _Parser(formula.translate(_TYPESET_SIGNS)).whole()


class _Parser:
    def __init__(self, text: str) -> None:
        self._rest = text
        self._depth = 0

    def whole(self) -> Term:
        term = self._sum()
        if self._rest.strip():
            raise self._stuck("")
        return term

    def _sum(self) -> Term:
        term = self._product()
        while sign := self._take(r" *([-+])"):
            term = Operation(sign[1], term, self._product())
        return term

    def _product(self) -> Term:
        term = self._signed()
        while sign := self._take(r" *([*/%])"):
            term = Operation(sign[1], term, self._signed())
        return term

    def _signed(self) -> Term:
        signs = self._take(r"[-+ ]+")
        term = self._term()
        self._take(r" *\[[^][]*\]")
        return Operation("-", Number(Fraction(0)), term) if signs and signs[0].count("-") % 2 else term

    def _term(self) -> Term:
        if function := self._take(rf"({'|'.join(FUNCTIONS)}) *\("):
            return Call(function[1].lower(), self._rest_of_group())
        if self._take("d"):
            return self._pool(Number(Fraction(1)))
        amount = self._amount("a number or a die")
        return self._pool(amount) if self._take("d") else amount

    def _pool(self, count: Term) -> Pool:
        sides: Term | None
        if self._take("f"):
            sides = None
        elif self._take("%"):
            sides = Number(Fraction(100))
        else:
            sides = self._amount("the die's number of sides")
        found = iter(lambda: self._take(modifiers.PATTERN), None)
        return Pool(count, sides, tuple(map(modifiers.read_modifier, found)))

    def _amount(self, wanted: str) -> Term:
        if number := self._take(r"[0-9]*\.?[0-9]+"):
            return Number(within_limit(Fraction(number[0])))
        if self._take(r"\("):
            return self._rest_of_group()
        raise self._stuck(wanted)

    def _rest_of_group(self) -> Term:
        self._depth += 1
        if self._depth > DEEPEST:
            raise BadInput(f"That roll has too many brackets within brackets: the limit is {DEEPEST}.")
        term = self._sum()
        if not self._take(r" *\)"):
            raise self._stuck("a closing bracket")
        self._depth -= 1
        return term

    def _take(self, pattern: str) -> re.Match[str] | None:
        found = re.match(pattern, self._rest, re.IGNORECASE | re.ASCII)
        if found:
            self._rest = self._rest[found.end() :]
        return found

    def _stuck(self, wanted: str) -> BadInput:
        if rest := self._rest.strip():
            return BadInput(f"The roll cannot be read from {echo(rest)} on. {_WAY_OUT}")
        return BadInput(f"The roll ends where it needs {wanted}. {_WAY_OUT}")
