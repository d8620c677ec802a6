"""One turn, resolved: what banking and throwing are worth at any turn total."""

from abc import ABC, abstractmethod
from array import array
from collections.abc import Callable, Sequence
from typing import ClassVar, NamedTuple

from dicehall.advice.race.graph import Graph, rows
from dicehall.advice.race.sweep import BARRED, resolve

# Where the game is all but decided, every move looks alike. This much for each row banked keeps the mover
# playing for points there, and is too little to change any other choice.
_NUDGE = 4e-11
# A throw that cannot bust must not look better than a winning bank through rounding.
_SHY = 1 - 1e-13


class Stakes(NamedTuple):
    """What the turn is worth to the mover before the first throw, and if it is lost. Higher is better."""

    start: float
    bust: float
    wipe: float
    least: int
    """The least turn total that may be banked."""


class Grid(NamedTuple):
    """The turn totals that are looked at: `base`, and `top` more at steps of `unit`."""

    unit: int
    top: int
    base: int = 0


class Turn(ABC):
    """Its answers are gains over a bust."""

    exact: ClassVar[bool]

    def __init__(self, graph: Graph, stakes: Stakes, grid: Grid) -> None:
        self.graph = graph
        self.stakes = stakes
        self.grid = grid
        self._stages = graph.stages
        self._rolls: Sequence[float] | None = None

    @property
    def cells(self) -> int:
        return (self.grid.top + 1) * (self._stages + 1)

    @abstractmethod
    def bank(self, total: int) -> float: ...

    def roll(self, total: int, stage: int) -> float:
        rolls = self._rolls or self._resolve()
        unit, top, base = self.grid
        row, spare = divmod(total - base, unit)
        if row >= top:
            return rolls[top * self._stages + stage] * _SHY
        gain = rolls[row * self._stages + stage]
        if spare:
            gain += (rolls[(row + 1) * self._stages + stage] - gain) * spare / unit
        return gain * _SHY

    def would_bank(self, total: int, stage: int) -> bool:
        return (stage > 0 or not self.graph.forced) and self.bank(total) >= self.roll(total, stage)

    def hold(self, total: int, stage: int) -> float:
        """With the choice between banking and throwing still to come."""
        roll = self.roll(total, stage)
        return roll if self.graph.forced and not stage else max(roll, self.bank(total))

    @abstractmethod
    def _bank_by_row(self) -> Sequence[float]: ...

    def _resolve(self) -> Sequence[float]:
        self._rolls = resolve(self.graph, self._bank_by_row(), self.stakes.wipe - self.stakes.bust)
        return self._rolls


class SolvedTurn(Turn):
    exact = True

    def __init__(self, graph: Graph, stakes: Stakes, unit: int, losses: Sequence[float]) -> None:
        """`losses` is how far short of a win a bank in each row leaves the mover, up to the winning row."""
        least = rows(stakes.least, unit)
        super().__init__(graph, stakes, Grid(unit, max(len(losses), least)))
        banks = [losses[0] - loss + _NUDGE * row for row, loss in enumerate(losses)]
        self._banks = array("d", [BARRED] * least + banks[least:] + [losses[0] + _NUDGE * self.grid.top])

    def bank(self, total: int) -> float:
        row = total // self.grid.unit
        return self._banks[row if row < len(self._banks) else -1]

    def would_bank(self, total: int, stage: int) -> bool:
        # A simulation asks this at nearly every move, and here no total falls between rows.
        row = min(total // self.grid.unit, self.grid.top)
        roll = (self._rolls or self._resolve())[row * self._stages + stage] * _SHY
        return self._banks[row] >= roll and (stage > 0 or not self.graph.forced)

    def _bank_by_row(self) -> Sequence[float]:
        return self._banks


class EstimatedTurn(Turn):
    exact = False

    def __init__(
        self, graph: Graph, stakes: Stakes, grid: Grid, banked: Callable[[int], float], futile: int = 0
    ) -> None:
        """`banked` is what each turn total is worth once banked. Less than `futile` loses for certain."""
        super().__init__(graph, stakes, grid)
        self._banked = banked
        self._futile = futile

    def bank(self, total: int) -> float:
        if total < self.stakes.least:
            return BARRED
        unit, top, base = self.grid
        nudge = 0.0 if total < self._futile else _NUDGE * min(total / unit, base / unit + top)
        return self._banked(total) - self.stakes.bust + nudge

    def _bank_by_row(self) -> Sequence[float]:
        unit, top, base = self.grid
        return [self.bank(base + row * unit) for row in range(top + 1)]
