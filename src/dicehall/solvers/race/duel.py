"""The mover's chance of winning a race for two, for every pair of needs.

A bank lowers a need, so pairs are solved in rising order of their sum. A bust only swaps the seats, so the
chances at (a, b) and (b, a) are found together, by secant steps. Pairs with the same sum do not depend on
each other: they fill the vector lanes, and the cores.
"""

from concurrent.futures import ThreadPoolExecutor
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from dicehall.advice.race.graph import RaceRules, graph_of, least_bank, rows
from dicehall.advice.race.steady import all_out
from dicehall.advice.race.sweep import BARRED
from dicehall.advice.race.tables import overshoot, solvable
from dicehall.solvers.catalog import Progress
from dicehall.solvers.compiling import compiled
from dicehall.solvers.cores import usable_cores
from dicehall.solvers.race.kernel import Floats, compiled_sweep, packed
from dicehall.solvers.race.lanes import LANES, as_lanes

Ints = NDArray[np.int64]

_SETTLED = 1e-8
# Once a slope has been measured, a step this small leaves an error of under a millionth.
_CLOSE = 2e-5
_MOST_STEPS = 200
_MOST_PASSES = 500
# Taking the whole of each pass's change would swing to and fro, as the seats take turns at being wiped out.
_DAMPING = 0.7
_FLATTEST = 1e-250
# Less work than this, in nodes for each lane of a sum, is done before another thread could wake.
_WORTH_SHARING = 10_000


class _Race(NamedTuple):
    table: Floats
    slopes: Floats
    """Kept for each pair, as a first guess for its neighbour."""
    least: Ints
    wiped: Floats
    """By the rival's need, the chance left after a wipe."""
    reaches: Floats
    """By the rows to make up, the chance that the rival does so in a last turn; 0 where there is none."""
    overshoot: int


def least_rows(rules: RaceRules, size: int, unit: int) -> Ints:
    """By need, the fewest rows that may be banked."""
    level = rows(rules.target, unit)
    return np.array([rows(least_bank(rules, (level - need) * unit), unit) for need in range(size + 1)])


def solve_duel(rules: RaceRules, size: int, unit: int, progress: Progress) -> Floats:
    """`table[need, rival's need]`, with 0 in column 0: the rival has won."""
    graph = graph_of(solvable(rules), unit)
    least, past = least_rows(rules, size, unit), overshoot(rules)
    highest = max(size, int(least.max())) + past
    reaches = np.array(
        [all_out(solvable(rules), gap * unit) if past else 0.0 for gap in range(size + highest + 2)]
    )
    table, slopes = np.zeros((size + 1, size + 1)), np.zeros((size + 1, size + 1))
    table[0] = 1.0
    wiped = np.full(size + 1, 0.5)
    cells = (highest + 1) * graph.stages
    race = _Race(table, slopes, least, wiped, reaches, past)
    cores = usable_cores()
    rooms = [_room(4, max(cells, graph.slots)) for _ in range(cores)]

    def share(needs_sum: int, thread: int, threads: int, afresh: bool) -> bool:
        return _solve_sum(packed(graph), race, rooms[thread], needs_sum, thread, threads, afresh)

    with ThreadPoolExecutor(cores) as pool:

        def solve_pass(afresh: bool) -> None:
            for needs_sum in range(2, 2 * size + 1):
                blocks = rows(needs_sum // 2 - max(0, needs_sum - size - 1), LANES)
                threads = min(cores, blocks) if needs_sum * graph.slots > _WORTH_SHARING else 1
                helpers = [pool.submit(share, needs_sum, n, threads, afresh) for n in range(1, threads)]
                if not all([share(needs_sum, 0, threads, afresh), *(each.result() for each in helpers)]):
                    raise ArithmeticError(f"The chances did not settle under {rules}.")
                if not graph.wipe:
                    progress(_share_done(needs_sum / size))

        # A wipe raises a need, so what it leads to is guessed, and the guess improved by whole passes.
        for number in range(_MOST_PASSES):
            solve_pass(afresh=number == 0)
            if not graph.wipe:
                return table
            change = 1 - table[:, rows(rules.target, unit)] - wiped
            worst = float(np.abs(change[1:]).max())
            if worst < _SETTLED:
                return table
            wiped += _DAMPING * change
            progress(float(np.log(worst) / np.log(_SETTLED)))
    raise ArithmeticError(f"The chances did not settle under {rules}.")


def _share_done(sizes: float) -> float:
    """Of the work, once the sum of needs has reached that many times the table's size."""
    return sizes**3 / 3 if sizes <= 1 else sizes**2 - sizes**3 / 3 - 1 / 3


def _room(arrays: int, length: int) -> Floats:
    """Arrays of vectors, aligned as vector instructions require."""
    spare = np.zeros((arrays * length + 1) * LANES)
    skip = -spare.ctypes.data // spare.itemsize % LANES
    return spare[skip : skip + arrays * length * LANES].reshape(arrays, length, LANES)


@compiled()
def _solve_sum(
    graph: Any, race: _Race, room: Floats, needs_sum: int, thread: int, threads: int, afresh: bool
) -> bool:
    """Solves this thread's share of the pairs with one sum. Side 0 of a pair is the seat that needs less."""
    table, slopes = race.table, race.slopes
    needs = np.empty((2, LANES), np.int64)
    busts, gains = np.empty((2, LANES)), np.empty((2, LANES))
    old_busts, old_gains, slope = np.empty((2, LANES)), np.empty((2, LANES)), np.empty((2, LANES))
    lowest, highest = max(1, needs_sum - len(table) + 1), needs_sum // 2

    for first in range(lowest + thread * LANES, highest + 1, threads * LANES):
        for lane in range(LANES):
            needs[0, lane] = min(first + lane, highest)
            needs[1, lane] = needs_sum - needs[0, lane]
            for side in range(2):
                need, rival = needs[side, lane], needs[1 - side, lane]
                guess = table[rival, need]
                if afresh:
                    guess = table[rival - 1, need] + table[rival, need - 1] - table[rival - 1, need - 1]
                busts[side, lane] = old_busts[side, lane] = min(1.0, max(0.0, 1 - guess))
                slope[side, lane] = slopes[need, rival - 1 if afresh else rival]

        steps, moved = 0, 1.0
        while moved > (_SETTLED if steps < 2 else _CLOSE):
            steps += 1
            if steps > _MOST_STEPS:
                return False
            for side in range(2):
                _play_turn(graph, race, room, needs, side, busts, gains)
            moved = _secant_step(busts, gains, old_busts, old_gains, slope)

        for lane in range(LANES):
            for side in range(2):
                need, rival = needs[side, lane], needs[1 - side, lane]
                table[rival, need] = 1 - busts[side, lane]
                slopes[need, rival] = slope[side, lane]
    return True


@compiled()
def _play_turn(
    graph: Any, race: _Race, room: Floats, needs: Ints, side: int, busts: Floats, gains: Floats
) -> None:
    """For one side of every pair, what a turn gains over a bust, if a bust is worth `busts`."""
    table, _, least, wiped, reaches, overshoot = race
    top = 0
    for lane in range(LANES):
        top = max(top, max(needs[side, lane], least[needs[side, lane]]) + overshoot)
    banks, rolls, held, slots = room[0], room[1], room[2], room[3]
    for lane in range(LANES):
        need, rival, bust = needs[side, lane], needs[1 - side, lane], busts[side, lane]
        for row in range(top + 1):
            if row < need:
                lost = table[rival, need - row]
            else:
                # A draw counts as half.
                gap = rival + row - need
                lost = (reaches[max(gap, least[rival])] + reaches[max(gap + 1, least[rival])]) / 2
            banks[row, lane] = BARRED if row < least[need] else 1 - lost - bust
        slots[0, lane] = wiped[rival] - bust
    wipe = as_lanes(slots)[0]
    compiled_sweep(graph, top, as_lanes(banks), wipe, as_lanes(rolls), as_lanes(held), as_lanes(slots))
    for lane in range(LANES):
        gains[side, lane] = rolls[0, lane]


@compiled()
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
