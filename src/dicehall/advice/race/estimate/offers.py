"""Under `piggyback`: what a bank is worth to the seat that may take it over."""

from dataclasses import replace
from functools import lru_cache
from itertools import accumulate

from dicehall.advice.race.estimate.stretch import Hazards, Stretch, any_game, hazards_of
from dicehall.advice.race.taught import at_any_score, plain, without
from dicehall.advice.race.turn.graph import graph_of, rows
from dicehall.advice.race.turn.plans import WINDOW, natural_unit
from dicehall.advice.race.turn.stages import stages_of
from dicehall.advice.race.turn.sweep import BARRED, resolve
from dicehall.games import Take
from dicehall.games.race import RaceRules
from dicehall.games.standings import Standings

_ROWS = WINDOW // 2
_PASSES = 6


class Offers:
    def __init__(self, stretch: Stretch) -> None:
        self._stretch, self._game = stretch, any_game(stretch.rules)
        self._stages = stages = stages_of(stretch.rules)
        self._by_dice = {stages.at(stage, self._game).to_throw: stage for stage in stages.handed_on.values()}

    def stage(self, standings: Standings) -> int | None:
        """Where the mover would start from by taking the offer; None if it may not."""
        if standings.offer and Take() in replace(self._game, standings=standings).legal():
            return self._by_dice[standings.offer.dice]
        return None

    def improved(self, fresh: Hazards, standings: Standings, rung: float, scale: float) -> Hazards:
        """The mover's hazards, given the choice. `scale` is the rungs that one row is worth."""
        stretch, stage = self._stretch, self.stage(standings)
        if stage is None or standings.offer is None:
            return fresh
        points, need = standings.offer.points, stretch.rules.target - standings.scores[standings.mover]
        at_once = stretch.all_out.chance(need - points, stage)
        waiting = _finished(fresh)
        ways = [waiting[1:], [at_once + (1 - at_once) * each for each in waiting[:-1]]]
        if (edge := edge_of(stretch.rules, len(standings.playing), points, stage)) > 0:
            # One throw, for as much as makes the edge come out right.
            safe = 1 - self._stages.busts[stage]
            nearer = _finished(stretch.hazards(rung - scale * (stretch.mean_rows + edge) / safe))
            ways.append([safe * a + (1 - safe) * b for a, b in zip(nearer[:-1], waiting[:-1], strict=True)])
        return hazards_of([0.0, *map(max, *ways)])


def edge_of(rules: RaceRules, seats: int, points: int, stage: int) -> float:
    """The rows by which taking beats a fresh turn, far from the end, counting what each would hand on."""
    edges = _edges(at_any_score(without(rules, "ending", "exact_target")), rules.least_bank(1), seats)
    row, known = rows(points, natural_unit(plain(rules))), _ROWS // 2
    return edges[row][stage] if row <= known else edges[known][stage] * row / known


@lru_cache(maxsize=16)
def _edges(rules: RaceRules, least_bank: int, seats: int) -> list[dict[int, float]]:
    """By row and stage. A taker's edge is a loss that the other seats share, the banker among them."""
    unit = natural_unit(plain(rules))
    graph, least = graph_of(rules, unit), min(_ROWS, rows(least_bank, unit))
    edges = [dict.fromkeys(graph.offered_stages, 0.0) for _ in range(_ROWS + 1)]
    for done in range(_PASSES):
        banks = [
            row - max(0.0, edge) / (seats - 1) if row >= least else BARRED
            for row, by_stage in enumerate(edges)
            for edge in by_stage.values()
        ]
        rolls = resolve(graph, banks)
        # Whole steps would swing to and fro: a large edge makes banks dear, which makes the edge small.
        step = 0.6 if done else 1.0
        for row, by_stage in enumerate(edges):
            for stage, edge in by_stage.items():
                by_stage[stage] += step * (rolls[row * graph.stages + stage] - rolls[0] - edge)
    return edges


def _finished(hazards: Hazards) -> list[float]:
    return list(accumulate(hazards, lambda done, hazard: done + (1 - done) * hazard, initial=0.0))
