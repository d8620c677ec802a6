"""The mover's chance of winning a race for two, for every pair of states.

A bank lowers a need, so pairs of needs are solved in rising order of their sum. Pairs with the same sum do
not depend on each other, so one vector instruction works on several of them, and the cores share them out.
"""

from concurrent.futures import ThreadPoolExecutor
from functools import partial

import numpy as np

from dicehall.advice.race.exact.ladder import Ladder, falls_back
from dicehall.advice.race.exact.problems import overshoot
from dicehall.advice.race.exact.reply import reply_under
from dicehall.advice.race.exact.solution import shapes
from dicehall.advice.race.taught import plain, without
from dicehall.advice.race.turn.graph import Graph, graph_of, rows
from dicehall.advice.race.turn.plans import steady
from dicehall.advice.race.turn.stages import stages_of
from dicehall.solvers.catalog import Progress, unwatched
from dicehall.solvers.cores import usable_cores
from dicehall.solvers.race.lanes import LANES
from dicehall.solvers.race.pairs import Race, room_for, solve_counted_sums, solve_sums
from dicehall.solvers.race.passes import settle
from dicehall.solvers.race.sweep import Floats, packed

_SETTLED_WITH_WIPES = 1e-8
_SETTLED_WITH_PENALTIES = 2e-6
# Less work than this, in nodes for each lane of a sum, is done before another thread could wake.
_WORTH_SHARING = 10_000


def solve_duel(ladder: Ladder, progress: Progress) -> bytes:
    """The two arrays that `Shapes` describes."""
    race = _solved(ladder, progress)
    return b"".join(part.data for part in (race.chances, race.offers) if part is not None)


def _solved(ladder: Ladder, progress: Progress) -> Race:
    rules, size = ladder.rules, ladder.size
    graph = graph_of(rules, ladder.unit)
    race = _race(ladder, graph)
    highest = size + int(race.least.max()) + race.overshoot
    cores = usable_cores()
    rooms = [room_for(graph, highest) for _ in range(cores)]
    solve = solve_counted_sums if ladder.counts > 1 else solve_sums

    with ThreadPoolExecutor(cores) as pool:

        def solve_between(first: int, last: int, threads: int) -> None:
            shares = [(packed(graph), race, rooms[n], first, last, n, threads) for n in range(threads)]
            helpers = [pool.submit(solve, *share) for share in shares[1:]]
            if not all([solve(*shares[0]), *(each.result() for each in helpers)]):
                raise ArithmeticError(f"The chances did not settle under {rules}.")

        def one_pass(guess: Floats, progress: Progress = unwatched, last: int = 2 * size) -> Floats:
            race.guess[:] = guess
            # The small sums go in one call, since calling takes about as long as solving one.
            small = min(last, max(1, _WORTH_SHARING // graph.slots))
            solve_between(2, small, threads=1)
            for needs_sum in range(small + 1, last + 1):
                blocks = rows(needs_sum // 2 - max(0, needs_sum - size - 1), LANES)
                solve_between(needs_sum, needs_sum, min(cores, blocks))
                progress(_share_done(needs_sum / size))
            return race.chances

        if falls_back(rules):
            within = _SETTLED_WITH_WIPES if stages_of(rules).wipe_chance else _SETTLED_WITH_PENALTIES
            guess = one_pass(_first_guess(ladder, race.chances.shape)).copy()
            if not stages_of(rules).wipe_chance:
                # The last turns of a game take the most passes to settle, and are a small part of the work.
                guess = settle(partial(one_pass, last=size // 3), guess, within, unwatched).copy()
            settle(one_pass, guess, within, progress)
        else:
            one_pass(race.chances, progress)
    return race


def _race(ladder: Ladder, graph: Graph) -> Race:
    """What the rules make of each state, as arrays."""
    rules, needs = ladder.rules, range(ladder.size + 1)
    shape = shapes(rules, ladder.size, ladder.unit)
    chances = np.zeros(shape.chances)
    chances[..., 0, 1:] = 1.0
    least = np.array([ladder.least(need) for need in needs])
    fates = [[ladder.after_fates(busts, max(1, need)) for need in needs] for busts in range(ladder.counts)]
    past, hands_on = overshoot(rules, ladder.unit), bool(stages_of(rules).handed_on)
    afresh, taking = np.zeros((len(needs), 1)), np.zeros((2 * len(needs), graph.offers))
    if rules.ending != "first":
        reply = reply_under(rules, ladder.unit)
        leads = range(past + 1)
        afresh = np.array([[reply.afresh(need + lead, least[need]) for lead in leads] for need in needs])
        gaps = range(-len(needs), len(needs))
        taking = np.array([[reply.taking(gap, stage) for stage in graph.offered_stages] for gap in gaps])
    return Race(
        chances=chances,
        offers=np.zeros(shape.offers, np.float32) if hands_on else None,
        guess=chances.copy(),
        slopes=np.zeros((len(chances), len(needs), len(needs))),
        least=least,
        may_take=np.array([hands_on and need > 0 and ladder.may_take(need) for need in needs]),
        fates=np.array(fates),
        is_answered=rules.ending != "first",
        overshoot=past,
        afresh=afresh,
        taking=taking,
    )


def _first_guess(ladder: Ladder, shape: tuple[int, ...]) -> Floats:
    simpler = without(ladder.rules, "three_busts", "piggyback")
    if not falls_back(simpler):
        return np.broadcast_to(_solved(Ladder(simpler, ladder.size, ladder.unit), unwatched).chances, shape)
    # The lead, in standard deviations of what the remaining turns may bring.
    turn = max(1.0, steady(plain(ladder.rules), ladder.rules.least_bank(1)).mean / ladder.unit)
    needs = np.arange(1, ladder.size + 1)[:, None]
    lead = (needs.T - needs + turn / 2) / np.sqrt(turn * (needs + needs.T))
    guess = np.zeros(shape)
    guess[..., 0, 1:] = 1.0
    guess[..., 1:, 1:] = (1 + np.tanh(0.8 * lead)) / 2
    return guess


def _share_done(sizes: float) -> float:
    """Of the work, once the sum of needs has reached that many times the greatest need."""
    return sizes**3 / 3 if sizes <= 1 else sizes**2 - sizes**3 / 3 - 1 / 3
