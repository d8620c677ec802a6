"""Solves Pig and Dice 10000 from the graph of a turn, so that a new house rule needs no new solver."""

from dicehall.advice import Problem, Solutions
from dicehall.advice.race.exact.ladder import Ladder
from dicehall.advice.race.exact.problems import DUEL
from dicehall.advice.race.rounds.problems import ROUNDS
from dicehall.advice.race.turn.stages import stages_of
from dicehall.advice.race.turn.sweep import resolve_with
from dicehall.games.pig.rules import PigRules
from dicehall.games.race import RaceRules
from dicehall.solvers.catalog import Progress, unwatched
from dicehall.solvers.race.alone import best_mean_turn, solve_alone
from dicehall.solvers.race.duel import solve_duel
from dicehall.solvers.race.rounds import solve_rounds
from dicehall.solvers.race.summary import summary
from dicehall.solvers.race.sweep import resolve_compiled

__all__ = ["best_mean_turn", "solve", "speed_up_advice", "summary", "warm_up"]


def warm_up(problem: Problem) -> None:
    assert isinstance(problem.rules, RaceRules)
    smallest = Ladder(PigRules(target=2), 2, 1)
    if problem.solver != DUEL:
        solve_alone(smallest, unwatched)
        return
    own = Ladder(problem.rules, 1, problem.part[1])
    has_code_of_its_own = own.counts > 1 or stages_of(problem.rules).handed_on
    solve_duel(own if has_code_of_its_own else smallest, unwatched)


def solve(problem: Problem, solutions: Solutions, progress: Progress) -> bytes:
    assert isinstance(problem.rules, RaceRules)
    if problem.solver == ROUNDS:
        return solve_rounds(problem.rules, progress)
    solver = solve_duel if problem.solver == DUEL else solve_alone
    return solver(Ladder(problem.rules, *problem.part), progress)


def speed_up_advice() -> None:
    """From now on, this process resolves turns with compiled code. It is for playing many games."""
    resolve_with(resolve_compiled)
