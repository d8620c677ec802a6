"""How hard each of the cast is to beat."""

from bisect import bisect
from collections.abc import Iterable
from statistics import fmean

from dicehall.fields import Json
from dicehall.table.npcs.cast import REGULARS
from dicehall.table.npcs.regular import Regular

# From `dicehall regulars --measure`, whose method docs/regulars.md gives. Measure again after any change
# to a temperament, to `choose` or to the rules of thumb.
MEASURED: dict[str, dict[str, float]] = {}
"""Each one's chance against `best`, by game, under the default rules."""

_STEPS = (0.30, 0.38, 0.45, 0.495)


def difficulty(chances: Iterable[float]) -> int:
    """From 1 to 5, by the mean chance against `best`.

    >>> difficulty([0.1, 0.2]), difficulty([0.5])
    (1, 5)
    """
    return 1 + bisect(_STEPS, fmean(chances))


def listing(regular: Regular) -> Json:
    """A character with its difficulty. A changed copy of one of the cast has none."""
    chances = MEASURED.get(regular.id) if REGULARS.get(regular.id) == regular else None
    return {**regular.stored(), "difficulty": chances and difficulty(chances.values())}
