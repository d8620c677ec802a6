"""How hard each of the cast is to beat."""

from bisect import bisect
from collections.abc import Iterable
from statistics import fmean

from dicehall.fields import Json
from dicehall.table.npcs.cast import REGULARS
from dicehall.table.npcs.regular import Regular

# From `dicehall regulars --measure`, whose method docs/regulars.md gives. Measure again after any change
# to a temperament, to `choose` or to the rules of thumb.
MEASURED = {
    "simple": {"crag": 0.316, "pig": 0.458, "10000": 0.451},
    "barnaby": {"crag": 0.167, "pig": 0.358, "10000": 0.227},
    "marigold": {"crag": 0.357, "pig": 0.444, "10000": 0.274},
    "wick": {"crag": 0.464, "pig": 0.395, "10000": 0.379},
    "brakka": {"crag": 0.435, "pig": 0.475, "10000": 0.395},
    "nettle": {"crag": 0.49, "pig": 0.494, "10000": 0.461},
    "fennick": {"crag": 0.495, "pig": 0.495, "10000": 0.479},
    "best": {"crag": 0.5, "pig": 0.5, "10000": 0.5},
}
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
    chances = MEASURED[regular.id] if REGULARS.get(regular.id) == regular else None
    return {**regular.stored(), "difficulty": chances and difficulty(chances.values())}
