from random import Random

import pytest

from dicehall.advice import FixedSolutions, NoSolutions
from dicehall.advice.crag import CragAdviser, problems
from dicehall.games import Box, Keep, Resign, Roll, read_move, rule_of_thumb
from dicehall.games.crag.rules import BOXES
from tests.crag import oracle, oracle_after, played, position
from tests.playing import play, start
from tests.sampling import sample


class NotingSolutions:
    def __init__(self, solutions):
        self.solutions, self.asked = solutions, set()

    def get(self, problem):
        self.asked.add(problem)
        return self.solutions.get(problem)


@pytest.fixture
def sources(crag_solutions):
    alone = problems(start("crag"))[0]
    return {
        "full": crag_solutions,
        "alone": FixedSolutions({alone.name: crag_solutions.get(alone)}),
        "empty": NoSolutions(),
    }


def advise(game, solutions):
    return CragAdviser(game.rules, solutions).advise(game)


def best_on(solutions):
    return lambda game: CragAdviser(game.rules, solutions).best_move(game)


def assert_perfect(game, solutions):
    adviser, random = CragAdviser(game.rules, solutions), Random(1)
    for _ in range(sample(3)):
        *during, end = played(game, lambda now: random.choice(now.legal()), random)
        for now in [*during, end]:
            assert adviser.values(now) == pytest.approx(oracle(now), abs=1e-5)
        for now in during:
            advice = adviser.advise(now)
            assert advice.exact
            wanted = {move: oracle_after(now, move)[now.turn] for move in now.legal()}
            assert {move: value for move, value, _ in advice.choices} == pytest.approx(wanted, abs=1e-5)


def test_advice_alone_is_perfect(crag_solutions):
    assert_perfect(position("thirteen fours", scores=(30,), thirteen_allows_pair=False), crag_solutions)


def test_advice_for_two_is_perfect_when_the_second_seat_went_first(crag_solutions):
    assert_perfect(position("fives low_straight", "sixes", scores=(3, 8), first=1), crag_solutions)


def test_the_two_who_remain_of_three_get_perfect_advice(crag_solutions):
    game = position("ones", "twos", "threes odd_straight", scores=(90, 5, 1), turn=2)

    assert_perfect(game.apply(Resign(0)), crag_solutions)


@pytest.mark.parametrize("solutions", ["alone", "empty"])
def test_the_last_round_is_perfect_for_any_number_of_seats_with_shared_wins(sources, solutions):
    assert_perfect(position("ones", "twos", "ones", scores=(10, 9, 10)), sources[solutions])


@pytest.mark.parametrize("solutions", ["full", "alone", "empty"])
def test_far_behind_it_gambles_on_the_crag_that_it_would_otherwise_leave(sources, solutions):
    def choice(lead):
        game = play(position("crag sixes", "ones twos", scores=(lead, 0)), "roll 6 6 6")
        return advise(game, sources[solutions]).choices[0].move

    assert (choice(-12), choice(-30)) == (Box("sixes"), Keep((6, 6)))


@pytest.mark.parametrize("lead", [-500, 500])
def test_a_decided_game_is_still_played_for_points(crag_solutions, lead):
    game = play(position("ones crag sixes", "ones twos fours", scores=(lead, 0)), "roll 4 4 5")

    assert advise(game, crag_solutions).choices[0].move == Box("crag")


def test_the_rest_of_a_game_is_solved_once(crag_solutions):
    solutions = NotingSolutions(crag_solutions)
    game = position(" ".join(BOXES[:5]), " ".join(BOXES[-5:]), scores=(0, 12))

    *during, _ = played(game, best_on(solutions), Random(2))

    assert all(advise(now, solutions).exact for now in during)
    assert solutions.asked == set(problems(game))


def test_the_first_rounds_are_estimated_until_they_are_solved(crag_solutions):
    game = start("crag")

    assert [problem.effort for problem in problems(game)] == ["quick", "long"]
    assert not CragAdviser(game.rules, crag_solutions).is_exact(game)


def test_a_handicapped_game_does_not_read_the_solution_for_a_level_start():
    assert [problem.effort for problem in problems(start("crag", scores=(0, 10)))] == ["quick"]


@pytest.mark.parametrize(
    ("solutions", "scores"), [("alone", (0, 0)), ("empty", (0, 30, -1_000_000)), ("alone", (0,) * 8)]
)
def test_an_estimate_ranks_every_move_and_agrees_with_itself(sources, solutions, scores):
    game = start("crag", scores=scores, first=1)
    adviser = CragAdviser(game.rules, sources[solutions])

    for now in list(played(game, rule_of_thumb, Random(3)))[: -1 : 3 * len(scores) + 1]:
        advice, values = adviser.advise(now), adviser.values(now)
        assert sorted(map(str, now.legal())) == sorted(str(choice.move) for choice in advice.choices)
        assert sum(values) == pytest.approx(1)
        assert values[now.turn] == pytest.approx(advice.choices[0].value)
        assert advice.swing > 0
        assert adviser.best_move(now) == advice.choices[0].move
        move, value, _ = advice.choices[-1]
        if move != Roll():
            assert adviser.values(now.apply(move))[now.turn] == pytest.approx(value, abs=1e-9)


def given_away(game, solutions, exact_solutions, games):
    """What the estimate's choices lose in a game, by the exact values, all seats together."""
    lost = []

    def choose(now):
        if not now.hand or now.why_not_write():
            return Roll()
        move = best_on(solutions)(now)
        truth = {move: value for move, value, _ in advise(now, exact_solutions).choices}
        lost.append(max(truth.values()) - truth[move])
        return move

    for seed in range(games):
        list(played(game, choose, Random(seed)))
    return sum(lost) / games


@pytest.mark.parametrize(("solutions", "most_lost"), [("alone", 0.02), ("empty", 0.06)])
def test_an_estimate_gives_little_away(sources, solutions, most_lost):
    game = position("crag odd_straight twos fives sixes", "thirteen three_of_a_kind ones fours sixes")

    assert 0 < given_away(game, sources[solutions], sources["full"], games=10) < most_lost


def test_with_no_solution_at_all_it_scores_nearly_as_well_alone(crag_solutions):
    assert 0 < given_away(start("crag", scores=(0,)), NoSolutions(), crag_solutions, games=6) < 3


def test_a_rethrow_is_as_risky_as_it_is_likely_to_end_worse():
    game = play(position("sixes"), "roll 6 6 1")

    risks = {str(move): risk for move, _, risk in advise(game, NoSolutions()).choices}

    assert risks["box sixes"] == risks["keep 6 6"] == 0
    assert risks["keep 6"] == pytest.approx(25 / 36)


@pytest.mark.parametrize(
    ("move", "why"),
    [
        ("keep 4 4", "17% to make Crag, 8.3 points on average; you are 12 behind"),
        ("box crag", "0 of the 50 points that this box can score; that leaves you 12 behind"),
    ],
)
def test_a_move_is_explained_by_its_odds_and_the_lead(move, why):
    game = play(position("crag", "ones", scores=(0, 12)), "roll 4 4 1")

    assert CragAdviser(game.rules, NoSolutions()).why(game, read_move(move)) == why
