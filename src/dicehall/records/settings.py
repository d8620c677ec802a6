"""TOML as people type it.

Each value goes through `tomllib`, but a line at a time: that way a mistake has a line number, and
`Target = 10,000` or `game = pig`, which are not TOML, still mean what they plainly say.
"""

import re
import tomllib
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from dicehall.errors import BadFile
from dicehall.records.text import is_title, numbered_lines, uncommented
from dicehall.words import echo, key

LARGEST_FILE = 100_000

_LONGEST_LIST = 200
_SECTION = re.compile(r"\[([\w -]+)\]")
_SETTING = re.compile(r"([^=:#]+)[=:](.*)", re.DOTALL)


class Setting(NamedTuple):
    line: int
    section: str
    name: str
    value: object


def read_settings(file: bytes | str, *, terms: Iterable[str]) -> list[Setting]:
    """Every setting in the file. `terms` are the names expected, which a title is not mistaken for."""
    terms = list(terms)
    settings: dict[tuple[str, str], Setting] = {}
    section = ""
    lines = numbered_lines(file, largest=LARGEST_FILE)
    for number, line in lines:
        if not settings and is_title(line, terms):
            continue
        if heading := _SECTION.fullmatch(uncommented(line)):
            section = key(heading[1])
            continue
        parts = _SETTING.fullmatch(line)
        if parts is None:
            raise BadFile(f"{echo(line)} needs a name and a value, as in 'target = 2000'.", number)
        name = parts[1].strip().strip("\"'“”")
        setting = Setting(number, section, name, _value(number, parts[2].strip(), lines))
        earlier = settings.setdefault((section, key(name)), setting)
        if earlier.value != setting.value:
            raise BadFile(f"{echo(name)} is already set on line {earlier.line}.", number)
    return list(settings.values())


def _value(number: int, text: str, following: Iterator[tuple[int, str]]) -> object:
    if closer := {"[": "]", '"""': '"""', "'''": "'''"}.get(text[:1] if text[:1] == "[" else text[:3]):
        return _long_value(number, text, closer, following)
    value = _toml(text)
    # "10.000" is a float to TOML and ten thousand to many people, so it stays text for its option to refuse.
    if isinstance(value, str | int):
        return value
    if quoted := re.fullmatch(r"""["'“‘„](.*)["'”’“]\s*(?:#.*)?""", text):
        return quoted[1]
    if not uncommented(text) or text[0] in "\"'":
        raise BadFile("The value is missing, or lacks its closing quote.", number)
    return uncommented(text)


def _long_value(number: int, text: str, closer: str, following: Iterator[tuple[int, str]]) -> object:
    """A list or a long string, which may run over several lines."""
    line = text
    for _ in range(_LONGEST_LIST):
        if closer in line:
            for spelling in (text, re.sub("[“”]", '"', text)):
                if (value := _toml(spelling)) is not None:
                    return value
        _, line = next(following, (0, ""))
        if not line or len(text) > LARGEST_FILE // 10:
            break
        text += "\n" + line
    raise BadFile(
        f"""This value is too long or is not closed by {closer}. A list looks like ["one", "two"].""", number
    )


def _toml(text: str) -> object:
    try:
        return tomllib.loads(f"value = {text}")["value"]
    except (ValueError, RecursionError):
        return None
