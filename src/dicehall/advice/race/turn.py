"""One turn, resolved: what banking and throwing are worth at any turn total."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from dicehall.advice.race.graph import Graph
from dicehall.advice.race.sweep import BARRED, resolve

# Where the game is all but decided, every move looks alike. This much for each row banked keeps the mover
# playing for points there, and is too little to change any other choice.
_NUDGE = 4e-11
# A throw that cannot bust must not look better than a winning bank through rounding.
_SHY = 1 - 1e-13


class Stakes(NamedTuple):
    """What each way of ending the turn is worth to the mover. Higher is better."""

    start: float
    """Before the first throw."""
    bust: float
    wipe: float
    bank: Callable[[int], float]
    """By turn total."""
    least: int
    """The least turn total that may be banked."""
    futile: int = 0
    """A bank of less than this loses for certain."""


class Grid(NamedTuple):
    """The turn totals that are looked at: `base`, and `top` more at steps of `unit`."""

    unit: int
    top: int
    base: int = 0


class Turn:
    """Its answers are gains over a bust."""

    __slots__ = ("_banks", "_rolls", "_stages", "exact", "graph", "grid", "stakes")

    def __init__(self, graph: Graph, stakes: Stakes, grid: Grid, *, exact: bool) -> None:
        self.graph = graph
        self.stakes = stakes
        self.grid = grid
        self.exact = exact
        self._stages = graph.stages
        self._rolls: Sequence[float] | None = None
        self._banks: dict[int, bool] = {}

    @property
    def cells(self) -> int:
        return (self.grid.top + 1) * self._stages

    def bank(self, total: int) -> float:
        _, bust, _, bank, least, futile = self.stakes
        if total < least:
            return BARRED
        unit, top, base = self.grid
        row = (total - base) / unit
        nudge = 0.0 if total < futile else _NUDGE * (base / unit + (row if row < top else top))
        return bank(total) - bust + nudge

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
        cell = total * self._stages + stage
        if cell not in self._banks:
            allowed = stage > 0 or not self.graph.forced
            self._banks[cell] = allowed and self.bank(total) >= self.roll(total, stage)
        return self._banks[cell]

    def hold(self, total: int, stage: int) -> float:
        """With the choice between banking and throwing still to come."""
        roll = self.roll(total, stage)
        return roll if self.graph.forced and not stage else max(roll, self.bank(total))

    def _resolve(self) -> Sequence[float]:
        unit, top, base = self.grid
        banks = list(map(self.bank, range(base, base + top * unit + 1, unit)))
        self._rolls = resolve(self.graph, banks, self.stakes.wipe - self.stakes.bust)
        return self._rolls
