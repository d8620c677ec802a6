"""The compiled part of a race for two: solving the pairs of needs that have one sum.

Each lane of a vector holds one pair, and each pair has two *sides*: one for each seat as the mover. The lanes
share their rows by the points still needed, so that an exact target is the same row in all of them.
"""

from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from dicehall.advice.race.exact import solution
from dicehall.advice.race.turn.graph import Graph
from dicehall.advice.race.turn.sweep import BARRED
from dicehall.solvers.compiling import compiled, inner, pasted
from dicehall.solvers.race.lanes import LANES, aligned, as_lanes
from dicehall.solvers.race.sweep import Floats, sweep

Ints = NDArray[np.int64]
OnOffer = NDArray[np.float32] | None
"""None where no turn is handed on. Given as an argument, that spares numba the code which reads it."""

_SETTLED = 1e-8
# Once a slope has been measured, a step this small leaves an error of under a millionth.
_CLOSE = 2e-5
# An offer is read from the last sweep, which does not have the benefit of that step.
_CLOSE_WITH_OFFERS = 2e-7
_MOST_STEPS = 200
_FLATTEST = 1e-250

# Numba would compile a function all over again for a literal 0.
_NONE: Any = np.int64(0)

_pair = inner(solution.pair)
_sweep = inner(sweep.py_func)  # type: ignore[attr-defined]


class Race(NamedTuple):
    chances: Floats
    offers: OnOffer
    guess: Floats
    """Stands in for the chances that a penalty leads back to."""
    slopes: Floats
    """Kept for each pair, as a first guess for its neighbour."""
    least: Ints
    may_take: NDArray[np.bool_]
    fates: Ints
    """By busts, need and fate: the busts and the need that follow."""
    is_answered: bool
    """Whether, in the first layer, the rival has a turn after the target is reached."""
    overshoot: int
    afresh: Floats
    """That turn's chance, by the rival's need and the rows by which the target was passed."""
    taking: Floats
    """The same on taking the bank, by how much more the rival needs than the mover did, and the offer."""


class Room(NamedTuple):
    """One thread's arrays, since the compiled code makes none."""

    banks: Floats
    cells: Floats
    slots: Floats
    needs: Ints
    """By side and lane."""
    spare: Floats
    """Five arrays by side and lane."""


def room_for(graph: Graph, highest: int) -> Room:
    """For turns of up to that many rows."""
    lengths = ((highest + 1) * graph.offers, (highest + 1) * 2 * graph.stages, graph.slots)
    banks, cells, slots = map(aligned, lengths)
    return Room(banks, cells, slots, np.zeros((2, LANES), np.int64), np.zeros((5, 2, LANES)))


@compiled(_nrt=False)
def solve_sums(
    graph: Graph, race: Race, room: Room, first: int, last: int, thread: int, threads: int
) -> bool:
    """Solves this thread's share of the pairs with those sums. It is False if one does not settle."""
    for needs_sum in range(first, last + 1):
        block = thread
        while _take_pairs(race, room.needs, needs_sum, block):
            if not _settle_sides(graph, race, room, room.needs):
                return False
            block += threads
    return True


@compiled(_nrt=False)
def solve_counted_sums(
    graph: Graph, race: Race, room: Room, first: int, last: int, thread: int, threads: int
) -> bool:
    """The same where busts are counted. It stands apart so that other rules need not compile it."""
    for needs_sum in range(first, last + 1):
        block = thread
        while _take_pairs(race, room.needs, needs_sum, block):
            _count_down(graph, race, room, room.needs)
            block += threads
    return True


@inner
def _take_pairs(race: Race, needs: Ints, needs_sum: int, block: int) -> bool:
    """Puts that block of pairs in `needs`, if there is one."""
    layers, _, _, size, _ = race.chances.shape
    lowest = max(1, needs_sum - size + 1)
    # Where the seats are alike, the second half of the pairs is the first with its sides swapped.
    highest = needs_sum // 2 if layers == 1 else needs_sum - lowest
    first = lowest + block * LANES
    for lane in range(LANES):
        needs[0, lane] = min(first + lane, highest)
        needs[1, lane] = needs_sum - needs[0, lane]
    return bool(first <= highest)


@pasted
def _settle_sides(graph: Graph, race: Race, room: Room, needs: Ints) -> bool:
    """A bust only swaps the sides, so their chances are found together, by secant steps."""
    spare = room.spare
    busts, gains, old_busts, old_gains, slope = spare[0], spare[1], spare[2], spare[3], spare[4]
    _guess(race, needs, busts, old_busts, slope)
    steps, moved = 0, 1.0
    while moved > (_SETTLED if steps < 2 else _CLOSE if race.offers is None else _CLOSE_WITH_OFFERS):
        steps += 1
        if steps > _MOST_STEPS:
            return False
        for side in range(2):
            top = _play_turn(
                graph, race, race.offers, room, needs, side, _NONE, _NONE, busts[side], gains[side]
            )
            _keep_offers(graph, race, race.offers, room, needs, side, _NONE, top, busts[side], gains[side])
        moved = _secant_step(busts, gains, old_busts, old_gains, slope)
    for side in range(2):
        for lane in range(LANES):
            need, rival = needs[side, lane], needs[1 - side, lane]
            race.chances[_layer(race, 1 - side), 0, 0, rival, need] = 1 - busts[side, lane]
            race.slopes[_layer(race, side), need, rival] = slope[side, lane]
    return True


@inner
def _count_down(graph: Graph, race: Race, room: Room, needs: Ints) -> None:
    """Each bust leads to a higher count or to a penalty, so nothing goes round."""
    counts = race.chances.shape[1]
    busts, gains = room.spare[0, 0], room.spare[1, 0]
    for both in range(2 * counts - 2, -1, -1):
        for mine in range(max(0, both - counts + 1), min(both, counts - 1) + 1):
            for side in range(2):
                for lane in range(LANES):
                    busts[lane] = _after_fate(
                        race, side, mine, both - mine, needs[side, lane], needs[1 - side, lane], _NONE
                    )
                top = _play_turn(graph, race, race.offers, room, needs, side, mine, both - mine, busts, gains)
                for lane in range(LANES):
                    state = (_layer(race, side), mine, both - mine, needs[side, lane], needs[1 - side, lane])
                    race.chances[state] = busts[lane] + gains[lane]
                if both == mine:
                    _keep_offers(graph, race, race.offers, room, needs, side, mine, top, busts, gains)


@inner
def _guess(race: Race, needs: Ints, busts: Floats, old_busts: Floats, slope: Floats) -> None:
    """From the last pass if there was one, and otherwise from the pairs next door."""
    for side in range(2):
        theirs, slopes = race.chances[_layer(race, 1 - side), 0, 0], race.slopes[_layer(race, side)]
        for lane in range(LANES):
            need, rival = needs[side, lane], needs[1 - side, lane]
            guess, slope[side, lane] = theirs[rival, need], slopes[need, rival]
            if not slope[side, lane]:
                guess = theirs[rival - 1, need] + theirs[rival, need - 1] - theirs[rival - 1, need - 1]
                slope[side, lane] = slopes[need, rival - 1]
            busts[side, lane] = old_busts[side, lane] = min(1.0, max(0.0, 1 - guess))


@inner
def _layer(race: Race, side: int) -> int:
    return side % len(race.chances)


@inner
def _greatest(needs: Ints, side: int) -> int:
    return int(needs[side, 0 if side else LANES - 1])


@inner
def _after_fate(race: Race, side: int, mine: int, theirs: int, need: int, rival: int, fate: int) -> float:
    """The mover's chance after it."""
    count, then = race.fates[mine, need, fate, 0], race.fates[mine, need, fate, 1]
    layer = _layer(race, 1 - side)
    if then == need and count > mine:
        return float(1 - race.chances[layer, theirs, count, rival, then])
    chance = race.guess[layer, theirs, count, rival, then]
    if then >= need > 1:
        # A guess is off by about as much as that of a near neighbour has just turned out to be.
        near = (layer, theirs, count, rival, need - 1)
        chance += (race.chances[near] - race.guess[near]) * max(
            0.0, 1 - (then - need) / race.chances.shape[3] * 4
        )
    return float(1 - chance)


@inner
def _play_turn(
    graph: Graph,
    race: Race,
    on_offer: OnOffer,
    room: Room,
    needs: Ints,
    side: int,
    mine: int,
    theirs: int,
    busts: Floats,
    gains: Floats,
) -> int:
    """For one side of every pair, what a turn gains over a bust worth `busts`. Returns the top row."""
    banks, offers, width = room.banks, graph.offers, 2 * len(graph.handed_on)
    layer, is_answered = _layer(race, 1 - side), race.is_answered and _layer(race, side) == 0
    target = top = _greatest(needs, side)
    if is_answered:
        # Following a lead matters by the chance of getting it, times the rival's of making it up.
        top += max(
            0, (race.overshoot - needs[0, 0] - needs[1, 0]) // 2 + 1 if on_offer is None else race.overshoot
        )
    for lane in range(LANES):
        top = max(top, target - needs[side, lane] + race.least[needs[side, lane]])

    for lane in range(LANES):
        need, rival, bust = needs[side, lane], needs[1 - side, lane], busts[lane]
        first = target - need + race.least[need]
        for cell in range(first * offers):
            banks[cell, lane] = BARRED
        if on_offer is not None:
            handed = on_offer[layer, theirs, rival]
            for row in range(first, target):
                for offer in range(offers):
                    banks[row * offers + offer, lane] = 1 - handed[_pair(need, target - row), offer] - bust
        else:
            chances = race.chances[layer, theirs, 0, rival]
            for row in range(first, target):
                banks[row, lane] = 1 - chances[target - row] - bust
        for row in range(max(first, target), top + 1):
            for offer in range(offers):
                lost = race.afresh[rival, min(row - target, race.overshoot)] if is_answered else 0.0
                if is_answered and race.may_take[rival]:
                    lost = max(lost, race.taking[len(race.least) + rival - need, offer])
                banks[row * offers + offer, lane] = 1 - lost - bust
        room.slots[0, lane] = 0.0
        for fate in range(1, graph.fates):
            room.slots[fate, lane] = _after_fate(race, side, mine, theirs, need, rival, fate) - bust

    _sweep(graph, top, as_lanes(banks), as_lanes(room.cells), as_lanes(room.slots))
    for lane in range(LANES):
        gains[lane] = room.cells[(target - needs[side, lane]) * width, lane]
    return int(top)


@inner
def _keep_offers(
    graph: Graph,
    race: Race,
    on_offer: OnOffer,
    room: Room,
    needs: Ints,
    side: int,
    mine: int,
    top: int,
    busts: Floats,
    gains: Floats,
) -> None:
    """A turn that is taken over goes on from the middle of the one just swept."""
    if on_offer is None:
        return
    target, width = _greatest(needs, side), 2 * len(graph.handed_on)
    for lane in range(LANES):
        need, rival = needs[side, lane], needs[1 - side, lane]
        handed = on_offer[_layer(race, side), mine, need]
        for points in range(1, len(race.least) - rival):
            may_take = race.may_take[need] and not (graph.lands and points >= need)
            row = min(top, target - need + points)
            for offer, stage in enumerate(graph.offered_stages):
                gain = max(gains[lane], room.cells[row * width + stage, lane]) if may_take else gains[lane]
                handed[_pair(rival + points, rival), offer] = busts[lane] + gain


@inner
def _secant_step(busts: Floats, gains: Floats, old_busts: Floats, old_gains: Floats, slope: Floats) -> float:
    """Moves towards where each side's bust and gain add up to all that the other's bust leaves.

    A gain falls as its bust rises, by the chance that the turn ends some other way: that is `slope`.
    """
    moved = 0.0
    for lane in range(LANES):
        for side in range(2):
            bust, gain = busts[side, lane], gains[side, lane]
            if abs(bust - old_busts[side, lane]) > _SETTLED / 100:
                slope[side, lane] = (old_gains[side, lane] - gain) / (bust - old_busts[side, lane])
            # No bank gains more than a win would, which puts a floor under the slope.
            slope[side, lane] = min(1.0, max(slope[side, lane], gain / max(1 - bust, _SETTLED), _FLATTEST))
            old_busts[side, lane], old_gains[side, lane] = bust, gain

        between = 1 - busts[0, lane] - busts[1, lane]
        either = slope[0, lane] + slope[1, lane] - slope[0, lane] * slope[1, lane]
        for side in range(2):
            mine, theirs = gains[side, lane], gains[1 - side, lane]
            step = (mine - theirs - slope[1 - side, lane] * (mine - between)) / either
            busts[side, lane] = min(1.0, max(0.0, busts[side, lane] + step))
            moved = max(moved, abs(busts[side, lane] - old_busts[side, lane]))
    return moved
