"""The command in a process of its own, between pipes."""

import json
import subprocess
import sys

import pytest

import dicehall

COMMAND = [sys.executable, "-m", "dicehall"]


@pytest.mark.parametrize(
    ("arguments", "printed"),
    [("score pig <&-", ""), ("rules pig >&-", ""), ("rules farkle --json 2>&-", "{")],
)
def test_a_closed_stream_does_no_harm(arguments, printed):
    ran = subprocess.run(
        ["sh", "-c", f'"$@" {arguments}', "sh", *COMMAND], capture_output=True, text=True, check=True
    )

    assert (ran.stdout[:1], ran.stderr) == (printed, "")


def test_each_throw_is_scored_as_soon_as_it_is_typed():
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with subprocess.Popen([*COMMAND, "score", "10000", "--json"], **pipes) as process:
        for throw, best in (("155", 200), ("2223", 200), ("111", 1000)):
            print(throw, file=process.stdin, flush=True)
            assert json.loads(process.stdout.readline())["best"] == best


def test_the_command_tells_its_version():
    assert subprocess.check_output([*COMMAND, "--version"], text=True) == f"dicehall {dicehall.__version__}\n"
