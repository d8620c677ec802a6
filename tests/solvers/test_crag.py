from itertools import pairwise
from random import Random

import pytest

from benchmarks.plain_crag import PlainCrag
from dicehall.advice.crag import CragAdviser, duel, problems
from dicehall.advice.crag.cards import FRESH_CARD, open_boxes
from dicehall.advice.crag.duel import DuelSolution, Position
from dicehall.advice.crag.points_to_come import SolvedPoints, alone_problem
from dicehall.advice.crag.turn import Entry
from dicehall.games.crag.rules import BOXES, CragRules
from dicehall.solvers.catalog import unwatched
from dicehall.solvers.crag.duel import solve_duel
from tests.crag import oracle, position
from tests.playing import start
from tests.sampling import sample

RULES = CragRules()


def names(card):
    return frozenset(BOXES[box] for box in open_boxes(card))


def some_card(boxes, random):
    return sum(1 << box for box in random.sample(range(len(BOXES)), boxes))


def some_way_on(at, rules, random):
    """A game's positions, with scores of every size, the largest included."""
    yield at
    while at.card:
        box = random.choice(open_boxes(at.card))
        hands = [(face,) * 3 for face in range(1, 7)] + [(4, 4, 5), (3, 4, 6), (1, 2, 3), (1, 5, 5)]
        points = random.choice(sorted({rules.points(BOXES[box], hand) for hand in hands}))
        yield (at := at.after(Entry(box, points)))


def test_crag_alone_has_its_known_mean_total(crag_solutions):
    game = start("crag", scores=(0,))

    assert CragAdviser(RULES, crag_solutions).values(game) == pytest.approx((149.847593232,), abs=1e-9)


def test_a_cards_spread_is_certain_in_sum_and_has_the_cards_mean(crag_solutions):
    to_come = SolvedPoints(crag_solutions.get(alone_problem(RULES)))

    for card in (0, 1, 0b1010101, FRESH_CARD):
        spread = to_come.spread(card)
        assert sum(spread) == pytest.approx(1)
        mean = sum(points * chance for points, chance in enumerate(spread))
        assert mean == pytest.approx(to_come.mean(card), abs=1e-3)


def test_three_boxes_against_three_have_their_known_chance(crag_solutions):
    game = position("fives high_straight crag", "sixes three_of_a_kind thirteen")

    assert CragAdviser(RULES, crag_solutions).values(game)[0] == pytest.approx(0.438874, abs=1e-5)


@pytest.mark.parametrize("allows_pair", [True, False])
def test_a_solution_matches_the_game_played_out_in_full(allows_pair):
    game = position("thirteen crag", "thirteen", scores=(4, 9), first=1, thirteen_allows_pair=allows_pair)
    root = Position.of(game)

    solution = DuelSolution(root, solve_duel(game.rules, root, unwatched))

    assert solution.chance(root) == pytest.approx(oracle(game)[0], abs=1e-5)


@pytest.mark.parametrize(("boxes", "lead"), [(10, 0), (9, -31), (8, 57), (7, 150), (8, -150), (6, 1_000_000)])
def test_a_solution_matches_plain_loops_wherever_its_game_can_go(boxes, lead):
    random = Random(lead)
    rules = CragRules(thirteen_allows_pair=boxes % 2 == 0)
    root = Position(some_card((boxes + 1) // 2, random), some_card(boxes // 2, random), lead)
    solution, plain = DuelSolution(root, solve_duel(rules, root, unwatched)), PlainCrag(rules)

    for _ in range(sample(60)):
        for at in some_way_on(root, rules, random):
            assert root.leads_to(at, rules)
            wanted = plain.chance(names(at.card), names(at.other_card), at.lead)
            assert solution.chance(at) == pytest.approx(wanted, abs=1e-5)


def test_a_solution_of_the_first_rounds_keeps_only_its_own_layers(monkeypatch):
    random = Random(4)
    root = Position(0b1100000010011, 0b1100000010011, 0)
    whole = solve_duel(RULES, root, unwatched)
    ways = [at for _ in range(50) for at in some_way_on(root, RULES, random) if at.boxes >= 7]
    wanted = [DuelSolution(root, whole).chance(at) for at in ways]
    monkeypatch.setattr(duel, "LATE", 7)
    monkeypatch.setattr(duel, "layer_starts", duel.layer_starts.__wrapped__)
    monkeypatch.setattr("dicehall.solvers.crag.duel.layer_starts", duel.layer_starts)

    early = solve_duel(RULES, root, unwatched)

    assert len(early) < len(whole) / 2
    assert [DuelSolution(root, early).chance(at) for at in ways] == wanted


def test_progress_rises_to_the_end():
    told = []

    solve_duel(RULES, Position(0b11111, 0b11111, 0), told.append)

    assert all(earlier < later for earlier, later in pairwise(told))
    assert (len(told) >= 10, told[-1]) == (True, 1)


@pytest.mark.slow
def test_the_first_rounds_agree_with_solutions_solved_on_demand(crag_solutions):
    early = DuelSolution(duel.LEVEL_START, crag_solutions.solve(problems(start("crag"))[-1], store=False))
    random = Random(1)

    for _ in range(5):
        at = next(at for at in some_way_on(duel.LEVEL_START, RULES, random) if at.boxes == duel.LATE)
        assert early.chance(at) == DuelSolution(at, solve_duel(RULES, at, unwatched)).chance(at)
