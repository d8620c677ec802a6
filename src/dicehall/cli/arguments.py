"""The arguments that commands share, and how they are read."""

import json
import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from dicehall.errors import BadFile, BadInput
from dicehall.words import echo, key

if TYPE_CHECKING:
    from dicehall.games import Rules
    from dicehall.records import Record

GameName = Annotated[str, typer.Argument(metavar="GAME", help="crag, pig or 10000.")]
RecordPath = Annotated[str, typer.Argument(metavar="FILE", help="A game's record, or - for standard input.")]
PresetOrFile = Annotated[
    str | None, typer.Option("--rules", metavar="PRESET_OR_FILE", help="A preset, or a TOML rule file.")
]
Changes = Annotated[
    list[str] | None,
    typer.Option("--set", metavar="KEY=VALUE", help="Set a house rule; 'dicehall rules GAME' lists them."),
]
AsJson = Annotated[bool, typer.Option("--json", help="Print only JSON.")]


def chosen_rules(game: str, preset_or_file: str | None, changes: list[str] | None) -> "Rules":
    from dicehall.games import find_kind
    from dicehall.records import read_rule_file
    from dicehall.records.header import read_changes
    from dicehall.records.settings import LARGEST_FILE

    kind = find_kind(game)
    if preset_or_file is None or not _is_file(preset_or_file, presets=list(kind.presets)):
        rules = kind.rules(preset_or_file)
    else:
        rules = read_rule_file(read_file(preset_or_file, LARGEST_FILE)).rules
        if rules.game != kind.id:
            raise BadFile(
                f"{echo(preset_or_file)} holds rules for {find_kind(rules.game).name}, not {kind.name}."
            )
    for change in changes or []:
        rules = rules.changed(dict(read_changes(change)))
    if preset_or_file is None and key(game) in map(key, kind.other_names):
        note(f"{echo(game)} names the game, not a preset. In force: {rules_in_force(rules)}.")
    return rules


def _is_file(typed: str, presets: list[str]) -> bool:
    if key(typed) in map(key, presets):
        return False
    return typed == "-" or any(mark in typed for mark in "./\\") or Path(typed).is_file()


def rules_in_force(rules: "Rules") -> str:
    from dicehall.games import kind_of
    from dicehall.records.writing import setting

    kind = kind_of(rules)
    preset = kind.nearest_preset(rules)
    changes = ", ".join(setting(name, value) for name, value in rules.differences(kind.rules(preset)).items())
    return f"{kind.name}, {preset} rules" + (f" with {changes}" if changes else "")


def read_file(path: str, largest: int) -> bytes:
    """Reads just past the limit, so that an endless file is refused at once."""
    if path == "-":
        return sys.stdin.buffer.read(largest + 1)
    try:
        with Path(path).open("rb") as file:
            return file.read(largest + 1)
    except OSError as error:
        raise BadInput(f"Cannot read {path}: {(error.strerror or str(error)).lower()}.") from None


def load_record(path: str) -> "Record":
    from dicehall.records import read_record
    from dicehall.records.record import LARGEST_RECORD

    return read_record(read_file(path, LARGEST_RECORD))


def print_json(data: object) -> None:
    print(json.dumps(data))


def note(text: str) -> None:
    """Progress and remarks go to standard error, which leaves standard output to the answer."""
    print(text, file=sys.stderr)
