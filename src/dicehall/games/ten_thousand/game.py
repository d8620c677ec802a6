"""A game of Dice 10000."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Self

from dicehall.errors import BadInput, IllegalMove
from dicehall.games.dice import FACES, Faces, in_order, spaced, without
from dicehall.games.game import THROWS_IN_SIGHT, Game, Outcome
from dicehall.games.moves import Bank, Chase, Keep, Move, Pass, Roll
from dicehall.games.standings import Standings
from dicehall.games.ten_thousand.rules import BUSTS_IN_A_ROW, TenThousandRules
from dicehall.games.ten_thousand.scoring import Group, Split, StraightChase, scorer


@dataclass(frozen=True, slots=True)
class TenThousand(Game):
    rules: TenThousandRules
    busts: tuple[int, ...] = ()
    """Each seat's busts in a row, counted only where they cost something."""
    aside: int = 0
    """How many dice are out of the hand. With hot dice they have all come back."""
    kept: tuple[Split, ...] = ()
    throw: Faces = ()
    """The throw that waits for a choice."""
    chasing: StraightChase | None = None
    keeps: Mapping[Faces, Split] = field(default_factory=dict, compare=False, repr=False)
    """What may be kept from the throw. It is asked for many times a move, so it is looked up once."""

    @classmethod
    def start(cls, rules: TenThousandRules, scores: Sequence[int], first: int = 0) -> Self:
        standings = Standings.at_start(scores, first, rules.target)
        least, most = rules.least_bank(max(scores)), scorer(rules).largest_turn
        if least > most:
            raise BadInput(
                f"A game under these rules cannot end: a bank must be at least {least:,}, "
                f"but no turn can score more than {most:,}. Lower opening or min_bank."
            )
        return cls(rules, standings, busts=(0,) * len(scores))

    @property
    def to_throw(self) -> int:
        return self.rules.dice - self.aside

    @property
    def hot_dice(self) -> bool:
        return self.turn_total > 0 and not self.aside and not self.throw

    @property
    def open_chase(self) -> StraightChase | None:
        return scorer(self.rules).chase(self.throw) if self.throw and not self.aside else None

    def best_to_bank(self) -> Split | None:
        """What a bank straight after the throw would keep."""
        score, thrown = self.score, len(self.throw)
        allowed = (
            split
            for split in self.keeps.values()
            if self.rules.may_bank(score, self.turn_total + split.points, hot_dice=len(split.dice) == thrown)
        )
        return max(allowed, key=lambda split: split.points, default=None)

    def why_not_roll(self) -> str | None:
        if not self.throw:
            return None
        return (
            "Keep at least one scoring die first."
            if self.keeps
            else "Nothing scores: chase the straight or pass."
        )

    def why_not_bank(self) -> str | None:
        if self.chasing:
            return "You are chasing the straight, so throw."
        if self.throw:
            return self._why_not_bank_this_throw()
        if not self.turn_total:
            return "Throw the dice first."
        if self.rules.may_bank(self.score, self.turn_total, hot_dice=self.hot_dice):
            return None
        least = self.rules.least_bank(self.score)
        if self.turn_total >= least:
            return "Hot dice must be thrown again at this table."
        which = "every bank must be" if least == self.rules.min_bank else "to open you need"
        return f"You cannot bank {self.turn_total:,} yet: {which} at least {least:,}."

    def _why_not_bank_this_throw(self) -> str | None:
        if not self.keeps:
            return self.why_not_roll()
        if self.best_to_bank():
            return None
        return self._set_aside(max(self.keeps.values(), key=lambda split: split.points)).why_not_bank()

    def _legal(self) -> tuple[Move, ...]:
        bank = () if self.why_not_bank() else (Bank(),)
        if not self.throw:
            return (Roll(), *bank)
        if not self.keeps:
            return (Chase(), Pass())
        return (*map(Keep, self.keeps), *bank, *((Chase(),) if self.open_chase else ()))

    def _play(self, move: Move) -> Self:
        match move:
            case Roll():
                if reason := self.why_not_roll():
                    raise IllegalMove(reason)
                return self._throw(self._thrown(move))
            case Keep(faces):
                return self._keep(faces)
            case Bank():
                return self._bank()
            case Chase():
                return self._chase()
            case Pass():
                if self.keeps or not self.throw:
                    raise IllegalMove("You may pass only on a throw in which nothing scores.")
                return self.after_bust()
            case _:
                raise IllegalMove(f"There is no '{move}' in Dice 10000: roll, keep dice, or bank.")

    def _throw(self, faces: Faces) -> Self:
        if self.chasing:
            if in_order(faces) != self.chasing.need:
                return self.after_bust()
            points = self.rules.straight
            made = self._set_aside(Split(FACES, points, (Group("Straight", FACES, points),)))
            return replace(made, aside=0, outcome=Outcome("straight", points, FACES, hot_dice=True))
        turn = (self.turn_total, self.busts, self.aside, self.kept)
        keeps = scorer(self.rules).keeps(faces)
        thrown = type(self)(self.rules, self.standings, None, *turn, throw=faces, keeps=keeps)
        return thrown if thrown.keeps or thrown.open_chase else self.after_bust()

    def _keep(self, faces: Faces) -> Self:
        if split := self.keeps.get(faces):
            return self._set_aside(split)
        if not self.throw:
            raise IllegalMove("Throw first: dice are kept once after each throw.")
        if without(self.throw, faces) is None:
            raise IllegalMove(f"You cannot keep {spaced(faces)}: this throw is {spaced(self.throw)}.")
        raise IllegalMove(
            f"You cannot keep {spaced(faces)}: every kept die must score within this one throw."
        )

    def _set_aside(self, split: Split) -> Self:
        aside = (self.aside + len(split.dice)) % self.rules.dice
        outcome = Outcome("keep", split.points, split.dice, hot_dice=not aside)
        kept = (*self.kept, split)[-THROWS_IN_SIGHT:]
        return type(self)(
            self.rules, self.standings, outcome, self.turn_total + split.points, self.busts, aside, kept
        )

    def _chase(self) -> Self:
        if chase := self.open_chase:
            return replace(self, chasing=chase, aside=len(chase.stay), throw=(), keeps={}, outcome=None)
        if not scorer(self.rules).chase((1,) * self.rules.dice):
            raise IllegalMove("There is no chase under this table's rules.")
        raise IllegalMove(
            "You may chase only straight after a throw of six dice that is not already a straight."
        )

    def _bank(self) -> Self:
        if reason := self.why_not_bank():
            raise IllegalMove(reason)
        last = self.best_to_bank() or Split((), 0, ())
        total = self.turn_total + last.points
        ending = self.rules.ending if self.score + total >= self.rules.target else None
        standings = self.standings.after_turn(self.score + total, ending=ending)
        return type(self)(self.rules, standings, Outcome("bank", total, last.dice), busts=self._busts_with(0))

    def after_bust(self) -> Self:
        """This game if the mover bust now."""
        in_a_row = self.busts[self.standings.mover] + 1 if self.rules.three_busts else 0
        penalty = self.rules.three_busts if in_a_row == BUSTS_IN_A_ROW else 0
        standings = self.standings.after_turn(self.score - penalty)
        outcome = Outcome("bust", self.turn_total, penalty=penalty)
        return type(self)(self.rules, standings, outcome, busts=self._busts_with(in_a_row % BUSTS_IN_A_ROW))

    def _busts_with(self, in_a_row: int) -> tuple[int, ...]:
        mover = self.standings.mover
        return (*self.busts[:mover], in_a_row, *self.busts[mover + 1 :])

    def _next_turn(self, standings: Standings, outcome: Outcome | None) -> Self:
        return type(self)(self.rules, standings, outcome, busts=self.busts)
