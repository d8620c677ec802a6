"""A turn's stages as flat sequences, with points counted in rows of one unit each, ready to be swept."""

from collections.abc import Sequence
from functools import lru_cache
from math import inf
from typing import NamedTuple

from dicehall.advice.race.taught import at_any_score, more_points_can_hurt
from dicehall.advice.race.turn.stages import BUST, Classes, Step, ending_in, stages_of
from dicehall.games.race import RaceRules

_UNSETTLED = 1e-10
_MOST_SETTLING = 2000


class Graph(NamedTuple):
    """Each fate, step and *node* has a slot, in that order.

    A node is the better of two earlier slots, so a class of throws builds on those that it contains, and
    most cost a single comparison.
    """

    fates: int
    step_rows: Sequence[int]
    step_cells: Sequence[int]
    """A row has a cell for each stage at which the dice must be thrown, and then one where they need not."""
    sure_steps: int
    """These come first. The rest may miss."""
    step_odds: Sequence[float]
    step_fates: Sequence[int]
    first_nodes: Sequence[int]
    """Where each stage's nodes begin, and where the last one's end."""
    node_lefts: Sequence[int]
    node_rights: Sequence[int]
    node_chances: Sequence[float]
    node_least: Sequence[int]
    """The rows of the class's smallest keep. With less room than that, it may be passed as a bust."""
    handed_on: Sequence[int]
    """By stage, the offer that a bank makes. It is 0 throughout where nothing is handed on."""
    offered_stages: Sequence[int]
    """By offer, the stage that its taker starts from."""
    offers: int
    lands: bool
    """Whether the top row is an exact target. If not, it stands for all higher rows too."""
    settling: int
    """How often the top row is worked out, since steps that forbid a bank lead back into it."""

    @property
    def stages(self) -> int:
        return len(self.first_nodes) - 1

    @property
    def slots(self) -> int:
        return self.fates + len(self.step_rows) + len(self.node_chances)


def rows(points: int, unit: int) -> int:
    """How many units it takes to reach that many points."""
    return -(-points // unit)


def rounded(points: int, unit: int) -> int:
    """The rows that a step climbs: at least one, or a turn could go round for ever."""
    return max(1, round(points / unit))


@lru_cache(maxsize=128)
def graph_of(rules: RaceRules, unit: int) -> Graph:
    """Points are rounded to the unit, so the graph is exact only if that divides the rules' own."""
    if rules != at_any_score(rules):
        return graph_of(at_any_score(rules), unit)
    stages = stages_of(rules)
    by_stage = stages.classes if more_points_can_hurt(rules) else list(map(best_steps_only, stages.classes))
    scoring = {step for classes in by_stage for offered in classes for step in offered if step.odds}
    steps = sorted(scoring, key=lambda step: (step.odds < 1, step))
    leaves = [*map(ending_in, range(len(stages.wins))), *steps]
    slots = {frozenset({step}): slot for slot, step in enumerate(leaves)}
    nodes: list[tuple[int, int, float, int]] = []
    first_nodes = [0]

    def add_node(offered: frozenset[Step], chance: float) -> None:
        known = [part for part in slots if part <= offered]
        most = max(known, key=len)
        missing = offered - most
        rest = next((part for part in known if missing <= part), missing) if missing else most
        if rest not in slots:
            add_node(rest, 0.0)
        least = min((rounded(step.points, unit) for step in offered if step.odds == 1), default=0)
        nodes.append((slots[most], slots[rest], chance, least))
        slots[offered] = len(leaves) + len(nodes) - 1

    for classes in by_stage:
        for offered in sorted(classes, key=len):
            if offered != {ending_in(BUST)}:
                add_node(offered, classes[offered])
        first_nodes.append(len(nodes))
    lefts, rights, chances, least = zip(*nodes, strict=True)
    offered_stages = tuple(sorted({0, *stages.handed_on.values()}))
    return Graph(
        fates=len(stages.wins),
        step_rows=tuple(rounded(step.points, unit) for step in steps),
        step_cells=tuple(step.stage + step.may_bank * len(by_stage) for step in steps),
        sure_steps=sum(step.odds == 1 for step in steps),
        step_odds=tuple(step.odds for step in steps),
        step_fates=tuple(step.fate for step in steps),
        first_nodes=tuple(first_nodes),
        node_lefts=lefts,
        node_rights=rights,
        node_chances=chances,
        node_least=least,
        handed_on=tuple(offered_stages.index(stages.handed_on.get(n, 0)) for n in range(len(by_stage))),
        offered_stages=offered_stages,
        offers=len(offered_stages),
        lands=rules.exact_target,
        settling=1 if rules.exact_target else _settling(by_stage),
    )


def best_steps_only(classes: Classes) -> Classes:
    """Of steps that differ only in their points, keeps the highest."""
    fewer: Classes = {}
    for offered, chance in classes.items():
        best = frozenset({step._replace(points=0): step for step in sorted(offered)}.values())
        fewer[best] = fewer.get(best, 0.0) + chance
    return fewer


def _settling(by_stage: list[Classes]) -> int:
    """How many throws it takes until next to none are still forced."""
    forced, worst, count = [1.0] * len(by_stage), inf, 0
    while worst > _UNSETTLED and count < _MOST_SETTLING:
        forced = [
            sum(
                chance * max(0.0 if step.may_bank else step.odds * forced[step.stage] for step in offered)
                for offered, chance in classes.items()
            )
            for classes in by_stage
        ]
        worst, count = max(forced), count + 1
    return count
