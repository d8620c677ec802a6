"""The `dicehall` command. Heavy imports stay inside each command, so that `--help` answers at once."""

import gc
import io
import os
import sys
from typing import Annotated

import typer

import dicehall
from dicehall.cli import build, perfect_play, play, referee, regulars, roll, rules, serve, simulate, upkeep
from dicehall.language.refusals import Refusal
from dicehall.language.words import printable

_EXAMPLES = """\b
Examples:
  dicehall                               open the hall in your browser
  dicehall play pig --seats Ada,best     play in the terminal
  dicehall rules 10000 --rules farkle    explain a set of rules
  dicehall score 10000 11155 222333      score two throws
  dicehall roll 4d6kh3+2                 throw any dice, and see each one
  dicehall replay friday.txt             referee a game played with real dice
  dicehall review friday.txt             see whether it was luck or skill
"""

# Plain help, since importing Rich would double the time that it takes.
app = typer.Typer(
    add_completion=False, rich_markup_mode=None, context_settings={"help_option_names": ["-h", "--help"]}
)

for command in (
    serve.serve,
    upkeep.backup,
    upkeep.prune,
    play.play,
    rules.rules,
    referee.score,
    referee.replay,
    referee.verify,
    perfect_play.advise,
    perfect_play.review,
    perfect_play.solve,
    simulate.simulate,
    regulars.regulars,
):
    app.command()(command)
app.add_typer(build.build, name="build")
# A roll may start with a minus sign.
app.command(context_settings={"ignore_unknown_options": True})(roll.roll)


@app.callback(invoke_without_command=True, epilog=_EXAMPLES)
def hall(
    context: typer.Context,
    version: Annotated[bool, typer.Option("--version", help="Print the version.")] = False,
) -> None:
    """Crag, Pig and Dice 10000. With no command, serves the hall and opens your browser."""
    if version:
        print(f"dicehall {dicehall.__version__}")
        raise typer.Exit
    if context.invoked_subcommand is None:
        serve.serve(open_browser=True)


def main() -> None:
    # Compiling a solver makes millions of objects, and would spend a twentieth of its time collecting them.
    gc.set_threshold(50_000)
    _mend_streams()
    try:
        status = app(prog_name="dicehall", standalone_mode=False)
        sys.stdout.flush()
    except Refusal as refusal:
        status = _refuse(str(refusal), 1)
    except typer.TyperException as mistake:
        status = _refuse(_with_help(mistake), 2)
    except (typer.Abort, KeyboardInterrupt):
        status = 130
    except BrokenPipeError:
        # Python would complain again as it flushes on the way out.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        status = 141
    except OSError as error:
        status = _refuse(f"{error.strerror or error}{f': {error.filename}' if error.filename else ''}", 1)
    sys.exit(status)


def _mend_streams() -> None:
    for name, mode in (("stdin", "r"), ("stdout", "w"), ("stderr", "w")):
        # Python gives None for a stream that the caller has closed.
        if getattr(sys, name) is None:
            setattr(sys, name, open(os.devnull, mode))  # noqa: PTH123, SIM115
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            # A name must never crash a terminal that cannot show it.
            stream.reconfigure(errors="backslashreplace")


def _with_help(mistake: typer.TyperException) -> str:
    cause, context = mistake.format_message(), getattr(mistake, "ctx", None)
    stop = "" if cause.endswith((".", "?", ")")) else "."
    return f"{cause}{stop} See '{context.command_path if context else 'dicehall'} --help'."


def _refuse(cause: str, status: int) -> int:
    print(f"dicehall: {printable(cause)}", file=sys.stderr)
    return status
