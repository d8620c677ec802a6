"""Measures the solvers and advisers beside their baselines, in CPU time, and prints a Markdown table.

python -m benchmarks.solvers                 every part, in a temporary folder; Crag takes the longest
python -m benchmarks.solvers pig hints       only those parts
python -m benchmarks.solvers --beside REV    with another commit's figures, where it can do the same work
"""

import argparse
import json
import os
import subprocess
import sys
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from importlib.metadata import version
from itertools import repeat
from pathlib import Path
from random import Random
from statistics import median
from tempfile import TemporaryDirectory
from time import process_time
from types import ModuleType
from typing import Any, NamedTuple

from benchmarks.oracle import Oracle
from dicehall.advice import Solutions, advise, best_move, coach, problems
from dicehall.games import KINDS, Game, Roll, new_game
from dicehall.games.dice import FACES
from dicehall.solvers import CachedSolutions, OnDemandSolutions
from dicehall.solvers.catalog import solver_for, unwatched
from dicehall.solvers.cores import usable_cores

Row = tuple[str, str, str]

THRESHOLD = 1e-6
"""Both kinds of value iteration stop once no value moves by more than this."""

ON_THE_CPU_CLOCK = """
import runpy, time
time.perf_counter = time.process_time
runpy.run_module("dicehall", run_name="__main__")
"""

ROOT = Path(__file__).parent.parent
IN_FULL = {
    "`farkle`": ["--rules", "farkle"],
    "`zilch`": ["--rules", "zilch"],
    **{
        f"`tavern` with `{rule}`": ["--set", f"{rule}=true"]
        for rule in ("piggyback", "exact_target", "add_to_sets")
    },
}


class Run(NamedTuple):
    answer: dict[str, Any]
    seconds: float
    megabytes: float


def run(source: Path, *arguments: str) -> Run:
    """The command, from that copy of the source, in a process of its own."""
    command = [sys.executable, "-c", ON_THE_CPU_CLOCK, *arguments, "--json"]
    environment = {**os.environ, "PYTHONPATH": str(source)}
    with subprocess.Popen(
        command, env=environment, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL
    ) as process:
        assert process.stdout
        answer = json.load(process.stdout)
        usage = os.wait4(process.pid, 0)[2]
    return Run(answer, usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1000)


def begin(game: str, preset: str | None = None, seats: int = 2, **changes: object) -> Game:
    return new_game(KINDS[game].rules(preset, changes), (0,) * seats)


def timed(work: Callable[..., Any], *arguments: Any) -> tuple[Any, float]:
    began = process_time()
    return work(*arguments), process_time() - began


def solved(game: Game, runs: int) -> tuple[float, float]:
    """The first player's chance, and the median of the seconds that a solve takes once it is compiled."""
    solutions, solve = OnDemandSolutions(), solver_for(game.rules).solve
    chance = advise(game, solutions).choices[0].value
    return chance, median(timed(solve, problems(game)[0], solutions, unwatched)[1] for _ in range(runs))


def solving_time(source: Path, *arguments: str) -> float:
    return float(median(run(source, "solve", *arguments, "--fresh").answer["seconds"] for _ in range(3)))


def positions(game: Game, solutions: Solutions, games: int) -> Iterator[Game]:
    """Those of that many games between players who follow the advice."""
    random = Random(1)
    for _ in range(games):
        position = game
        while not position.over:
            yield position
            move = best_move(position, solutions)
            if isinstance(move, Roll):
                move = Roll(tuple(random.choices(FACES, k=position.to_throw)))
            position = position.apply(move)


def compiling(other: Path | None) -> Iterator[Row]:
    """It comes before the other races, while their solver has not been compiled."""
    baseline = f"the other commit: {run(other, 'solve', 'pig').seconds:.1f} s" if other else ""
    yield (
        "the first solve of Pig, compiling included",
        f"{run(ROOT / 'src', 'solve', 'pig').seconds:.1f} s",
        baseline,
    )


def pig(other: Path | None) -> Iterator[Row]:
    # OpenSpiel imports this for simultaneous moves, which Pig has not, and it needs a package of its own.
    sys.modules.setdefault("open_spiel.python.algorithms.lp_solver", ModuleType("lp_solver"))
    import pyspiel
    from open_spiel.python.algorithms.value_iteration import value_iteration

    chance, ours = solved(begin("pig", target=30), runs=9)
    game = pyspiel.load_game("pig", {"winscore": 30})
    values, theirs = timed(value_iteration, game, -1, THRESHOLD, True)
    apart = abs((values[str(game.new_initial_state())] + 1) / 2 - chance)
    baseline = f"OpenSpiel {version('open_spiel')}, in Python: {theirs:.1f} s; {apart:.0e} apart"
    yield "Pig to 30", f"{ours * 1e3:.2f} ms, {theirs / ours:,.0f} times as fast", baseline
    baseline = f"the other commit: {solving_time(other, 'pig') * 1e3:.1f} ms" if other else ""
    yield "Pig to 100", f"{solving_time(ROOT / 'src', 'pig') * 1e3:.1f} ms", baseline


def ten_thousand(other: Path | None) -> Iterator[Row]:
    game = begin("10000", target=400)
    chance, ours = solved(game, runs=5)
    oracle, theirs = timed(Oracle, game, 400, 0, THRESHOLD)
    baseline = f"the oracle: {theirs:.1f} s; {abs(oracle.value(game) - chance):.0e} apart"
    yield "`tavern` to 400", f"{ours * 1e3:.1f} ms, {theirs / ours:,.0f} times as fast", baseline

    tavern = solving_time(ROOT / "src", "10000")
    yardstick = solving_time(other, "10000") if other else tavern
    yield "`tavern` in full", f"{tavern:.2f} s", f"the other commit: {yardstick:.2f} s" if other else ""
    for name, rules in IN_FULL.items():
        answer, _, megabytes = run(ROOT / "src", "solve", "10000", *rules, "--fresh")
        measured = f"{answer['seconds']:.2f} s, {megabytes:,.0f} MB; first seat {answer['first_player']:.4%}"
        yield f"{name} in full", measured, f"{answer['seconds'] / yardstick:.1f} times that `tavern`"


def hints(other: Path | None) -> Iterator[Row]:
    for name, game in {
        "Pig": begin("pig"),
        "`tavern`": begin("10000"),
        "`farkle`": begin("10000", "farkle"),
        "`tavern` with `piggyback` and `add_to_sets`": begin("10000", piggyback=True, add_to_sets=True),
    }.items():
        asked = [each for each in positions(game, OnDemandSolutions(), games=2) if len(each.legal()) > 1]
        # Each hint reads the cache for itself, so that no turn has been resolved already.
        times = [timed(coach, each, CachedSolutions())[1] * 1e3 for each in asked[:: len(asked) // 50 + 1]]
        yield f"an exact hint, {name}", f"{median(times):.1f} ms; slowest {max(times):.1f} ms", ""


def games(other: Path | None) -> Iterator[Row]:
    """Both commits play at once, since the machine's speed changes by more than they differ."""

    def seconds(source: Path, game: str, count: int = 10_000) -> float:
        command = ["simulate", game, "--seats", "best,best", "--seed", "1", "--games", str(count)]
        return run(source, *command).seconds

    sources = [ROOT / "src", other] if other else [ROOT / "src"]
    for game in ("pig", "10000"):
        for source in sources:
            seconds(source, game, count=2)
        with ThreadPoolExecutor() as pool:
            ours, *theirs = pool.map(seconds, sources, repeat(game))
        work = f"10,000 games of `best` against `best`, {KINDS[game].name}"
        baseline = f"the other commit: {theirs[0]:.1f} s" if theirs else ""
        yield work, f"{ours:.1f} s, start-up included", baseline


PARTS = {"compiling": compiling, "pig": pig, "10000": ten_thousand, "hints": hints, "games": games}


def source_of(commit: str, folder: Path) -> Path:
    archive = subprocess.run(["git", "archive", commit, "src"], cwd=ROOT, check=True, capture_output=True)
    subprocess.run(["tar", "-x", "-C", folder], input=archive.stdout, check=True)
    return folder / "src"


def main() -> None:
    names = [*PARTS, "crag"]
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("parts", nargs="*", metavar="PART", help=", ".join(names))
    parser.add_argument("--beside", metavar="REV")
    options = parser.parse_args()
    chosen = options.parts or names
    if unknown := set(chosen) - set(names):
        parser.error(f"there is no part called {min(unknown)}")
    with TemporaryDirectory() as home:
        os.environ["DICEHALL_HOME"] = home
        other = source_of(options.beside, Path(home)) if options.beside else None
        if "crag" in chosen:
            # First, and in a process of its own: it measures its peak memory, which a child inherits.
            subprocess.run([sys.executable, "-m", "benchmarks.crag"], check=True)
            print(flush=True)
        if races := [part for name, part in PARTS.items() if name in chosen]:
            print(f"| work, on {usable_cores()} cores | measured | baseline |\n| --- | --- | --- |")
        for part in races:
            for row in part(other):
                print("|", " | ".join(row), "|", flush=True)


if __name__ == "__main__":
    main()
