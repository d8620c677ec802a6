"""The players' names, on their line of a record."""

import json
import re
from collections.abc import Iterable

from dicehall.errors import BadInput
from dicehall.games.standings import MOST_SEATS
from dicehall.records.record import LONGEST_NAME
from dicehall.records.text import quoted, uncommented
from dicehall.words import echo

_NAME = re.compile(
    r'\s*(?:(?P<json>"(?:[^"\\]|\\.)*")\s*|“(?P<curly>[^”]*)”\s*|(?P<bare>[^,#]*))(?P<end>,|#|$)'
)
_PLAIN_NAME = re.compile(r"\w[\w.'-]*(?: [\w.'-]+)*")
_OTHER_COMMA = re.compile(r"[\uff0c\u3001;]\s*|\t\s*")
_JOINER = re.compile(r" (and|&|vs?\.?|versus) ", re.IGNORECASE)
_NUMBERED = re.compile(r"#[0-9]*,|#[0-9]+$")


def read_names(text: str) -> tuple[str, ...]:
    """
    >>> read_names('Zoë, "Bo, #2"  # the usual two')
    ('Zoë', 'Bo, #2')
    """
    text = _with_commas(text)
    names: list[str] = []
    position = 0
    while len(names) <= MOST_SEATS and (found := _NAME.match(text, position)):
        is_last = found["end"] != ","
        if found["bare"] and _NUMBERED.match(text, found.start("end")):
            raise BadInput("A # starts a comment. Put a name that has one in double quotes.")
        if not (is_last and names and found["bare"] == ""):
            names.append(_name(found))
        if is_last:
            break
        position = found.end()
    if len(names) > MOST_SEATS:
        raise BadInput(f"A game has at most {MOST_SEATS} players.")
    return tuple(names)


def write_names(names: Iterable[str]) -> str:
    return ", ".join(
        name if _PLAIN_NAME.fullmatch(name) and not _JOINER.search(name) else quoted(name) for name in names
    )


def _with_commas(text: str) -> str:
    """A list with no comma would otherwise be taken for one player's name."""
    typed = uncommented(text)
    if re.search('[,"“]', typed):
        return text
    if _OTHER_COMMA.search(typed):
        return _OTHER_COMMA.sub(",", typed) + text[len(text.partition("#")[0]) :]
    if _JOINER.search(typed):
        raise BadInput(
            f"Is {echo(typed)} one player or more? Put commas between names, or one name in double quotes."
        )
    return text


def _name(found: re.Match[str]) -> str:
    name: str = found["curly"] or (found["bare"] or "").strip()
    if found["json"]:
        try:
            name = json.loads(found["json"], strict=False)
        except ValueError:
            raise BadInput(
                f"The name {echo(found['json'])} has a wrong escape. Write a backslash as \\\\."
            ) from None
    elif name.startswith('"') and name.count('"') % 2:
        raise BadInput(f"The name {echo(name)} lacks its closing quote.")
    if not name.strip():
        raise BadInput("A player's name is empty.")
    if len(name) > LONGEST_NAME:
        raise BadInput(f"The name {echo(name)} is too long: the limit is {LONGEST_NAME} characters.")
    return name
