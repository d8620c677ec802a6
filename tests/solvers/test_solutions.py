import os
import subprocess
import sys
from contextlib import closing
from dataclasses import replace

import pytest

from dicehall.advice import FixedSolutions, Problem, advise, problems
from dicehall.advice.solutions import promises
from dicehall.solvers import BackgroundSolutions, CachedSolutions, OnDemandSolutions, solutions_to_ship
from dicehall.solvers.cache import Cache, NewerSolution
from tests.held_solves import HeldSolutions
from tests.playing import start
from tests.races import SECONDS_TO_SOLVE
from tests.server.running import environment, eventually

GAME = start("pig", target=10)
[ORDER] = problems(GAME)
# A worker solves this game in a moment, where loading numba would take a second.
WITHOUT_NUMBA = start("crag", scores=(0,), rounds=2)
[SMALL_ORDER] = problems(WITHOUT_NUMBA)


def numbered(number, effort="quick"):
    return Problem("race-duel", GAME.rules, (number,), effort=effort)


def test_a_solution_is_named_by_the_rules_in_force_and_not_by_their_preset():
    def name(*arguments, **changes):
        return problems(start("pig", *arguments, **changes))[0].name

    assert name("two-dice") == name("classic", dice=2) != name("classic")


def test_a_solved_solution_is_read_back_by_another_solutions(tmp_path):
    solution = OnDemandSolutions(Cache(tmp_path)).get(ORDER)

    assert CachedSolutions(Cache(tmp_path)).get(ORDER) == solution
    assert list(tmp_path.iterdir()) == [Cache(tmp_path).path(ORDER)]


@pytest.mark.parametrize(
    "damage",
    [lambda file: b"", lambda file: file[:-8], lambda file: file[:-1] + b"\0", lambda file: b"x" * len(file)],
    ids=["empty", "cut short", "one byte", "overwritten"],
)
def test_a_damaged_solution_is_reported_and_solved_again(tmp_path, damage, caplog):
    cache = Cache(tmp_path)
    solution = bytes(OnDemandSolutions(cache).get(ORDER))
    cache.path(ORDER).write_bytes(damage(cache.path(ORDER).read_bytes()))

    assert OnDemandSolutions(cache).get(ORDER) == solution == cache.read(ORDER)
    assert "damaged" in caplog.text


def test_a_solution_for_other_rules_cannot_pass_as_this_one(tmp_path):
    cache = Cache(tmp_path)
    cache.write(numbered(1), b"12345678")
    cache.path(numbered(1)).rename(cache.path(numbered(2)))

    assert cache.read(numbered(2)) is None


def test_a_newer_solution_is_never_overwritten(tmp_path):
    cache, newer = Cache(tmp_path), b"dicehall\x02" + bytes(100)
    cache.path(ORDER).write_bytes(newer)

    with pytest.raises(NewerSolution):
        cache.write(ORDER, b"12345678")
    assert advise(GAME, OnDemandSolutions(cache)).exact
    assert cache.path(ORDER).read_bytes() == newer


def test_a_full_cache_drops_what_is_cheapest_to_solve_again(tmp_path):
    cache = Cache(tmp_path, largest=3500)
    stored = [numbered(0, "long"), numbered(1), numbered(2, "passing"), numbered(3), numbered(4)]
    for age, problem in enumerate(stored):
        cache.write(problem, bytes(1000))
        os.utime(cache.path(problem), (age, age))

    assert [problem.part[0] for problem in stored if cache.read(problem)] == [0, 3, 4]


def test_a_long_solve_is_never_started_unasked(tmp_path):
    assert OnDemandSolutions(Cache(tmp_path)).get(numbered(1, "long")) is None


def test_shipped_solutions_make_advice_exact_without_a_solver():
    solutions = FixedSolutions(solutions_to_ship([GAME.rules]))

    assert advise(GAME, solutions).exact
    assert advise(start("pig", target=10, scores=(0,)), solutions).exact


def test_advice_is_an_estimate_until_the_worker_is_done_even_with_nowhere_to_save(tmp_path):
    (tmp_path / "file").touch()
    with closing(HeldSolutions(Cache(tmp_path / "file" / "tables"))) as solutions:
        assert not advise(WITHOUT_NUMBA, solutions).exact
        solutions.is_released = True
        assert eventually(lambda: advise(WITHOUT_NUMBA, solutions).exact, SECONDS_TO_SOLVE)


def test_a_failed_solve_is_reported_and_the_next_goes_ahead(tmp_path, caplog):
    unsolvable = Problem("no-such-solver", replace(WITHOUT_NUMBA.rules, rounds=None))
    with closing(BackgroundSolutions(Cache(tmp_path))) as solutions:
        solutions.get(unsolvable)

        assert eventually(lambda: solutions.get(SMALL_ORDER), SECONDS_TO_SOLVE)
        assert "goes on with estimates" in caplog.text
        with promises() as promised:
            solutions.get(unsolvable)
            solutions.get(Problem("takes-minutes", GAME.rules, effort="long"))
            solutions.peek(Problem("unasked", GAME.rules))
        assert not promised


HOST = """
import sys, time
sys.path.append(sys.argv[1])
from dicehall.advice import problems
from dicehall.games import KINDS, new_game
from dicehall.solvers import BackgroundSolutions
from tests.held_solves import StallingCache

solutions = BackgroundSolutions(StallingCache())
quick, endless = (problems(new_game(KINDS["pig"].rules(None, {"target": n})))[0] for n in (10, 11))
while solutions.get(quick) is None:
    solutions.get(endless)
    time.sleep(0.02)
print("numba" in sys.modules, flush=True)
sys.stdin.read()
"""


def test_the_host_never_loads_numba_and_its_worker_dies_with_it(tmp_path, pytestconfig):
    command = [sys.executable, "-c", HOST, pytestconfig.rootpath]
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    with subprocess.Popen(command, env=environment(tmp_path), **pipes) as host:
        loaded_numba = host.stdout.readline()
        assert b"stalled\n" in host.stderr
        host.kill()
        # The worker shares standard error, which therefore closes only once both have gone.
        host.communicate(timeout=SECONDS_TO_SOLVE)

    assert loaded_numba.strip() == b"False"
