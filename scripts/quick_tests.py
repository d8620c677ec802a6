"""Runs the tests that need no browser, as a few pytests side by side.

Under xdist each worker would import everything, and work out the same solutions as the others.
"""

import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor, as_completed
from time import monotonic

IN_A_BROWSER = ["tests/browser", "tests/engines", "tests/foundry"]
# Folders that share their set-up stay together. The servers' tests mostly wait.
GROUPS = {
    "perfect play": ["tests/advice", "tests/solvers"],
    "servers": ["tests/server"],
    "storage and commands": ["tests/storage", "tests/systems", "tests/formats", "tests/cli", "tests/builds"],
}


def leaving_out(folders: list[str]) -> list[str]:
    return [f"--ignore={folder}" for folder in folders]


def groups_for(arguments: list[str]) -> dict[str, list[str]]:
    """Arguments may name tests, which every group would then run, so they go to one pytest."""
    if arguments:
        return {"as chosen": [*leaving_out(IN_A_BROWSER), *arguments]}
    grouped = [folder for folders in GROUPS.values() for folder in folders]
    return {**GROUPS, "all the rest": leaving_out(IN_A_BROWSER + grouped)}


def pytest(name: str, arguments: list[str]) -> tuple[int, str]:
    command = [sys.executable, "-m", "pytest", "--quiet", *arguments]
    ran = subprocess.run(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True)
    return ran.returncode, f"--- {name}\n{ran.stdout}"


def main() -> int:
    groups = groups_for(sys.argv[1:])
    began, statuses = monotonic(), set()
    with ThreadPoolExecutor(len(groups)) as threads:
        for run in as_completed(threads.submit(pytest, *group) for group in groups.items()):
            status, report = run.result()
            statuses.add(status)
            print(report, flush=True)
    has_passed = statuses == {0}
    print(f"{'All passed' if has_passed else 'FAILED: see above'}, in {monotonic() - began:.0f} s.")
    return 0 if has_passed else 1


if __name__ == "__main__":
    sys.exit(main())
