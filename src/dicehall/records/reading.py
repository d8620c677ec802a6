"""Reading a record, and refereeing it on the way."""

import re
from functools import lru_cache

from dicehall.errors import BadFile, BadInput, Refusal
from dicehall.games import Game, Move, Pass, Roll, read_move
from dicehall.games.ten_thousand.game import TenThousand
from dicehall.records.header import HEADINGS, OPTIONS, Header
from dicehall.records.record import LARGEST_RECORD, Record
from dicehall.records.text import blame, is_title, numbered_lines, uncommented
from dicehall.words import echo, key, nearest

_MOST_TITLE_LINES = 5
_HEADING = re.compile(r"([^:：#=]*)[:：](.*)", re.DOTALL)


def read_record(file: bytes | str) -> Record:
    r"""Raises `BadFile`, and nothing else, for a record that is malformed or breaks a rule.

    >>> read_record("game: pig\nroll 6\nhold").end.scores
    (6, 0)
    """
    lines = list(numbered_lines(file, largest=LARGEST_RECORD))
    header, header_lines = _read_header(lines)
    start, players = header.start()
    game = start
    moves: list[Move] = []
    for number, line in lines[header_lines:]:
        try:
            for move in _with_implied_pass(game, _read_move_line(line)):
                game = game.apply(move)
                moves.append(move)
        except Refusal as refusal:
            raise BadFile(str(refusal), number) from None
    return Record(start, players, tuple(moves), game, header.proof())


def _read_header(lines: list[tuple[int, str]]) -> tuple[Header, int]:
    """The header, and how many lines it takes up."""
    header = Header()
    for index, (number, line) in enumerate(lines):
        if _is_move(line):
            if not header:
                raise BadFile("A record begins with its game, such as 'game: pig', before any move.", number)
            return header, index
        if not header and index < _MOST_TITLE_LINES and is_title(line, [*HEADINGS, *OPTIONS, "preset"]):
            continue
        heading = _HEADING.fullmatch(line)
        if heading is None:
            if (
                header
                and nearest(line.split()[0].partition("=")[0], [*HEADINGS, *OPTIONS], likeness=0.8) is None
            ):
                return header, index
            raise BadFile(f"{echo(line)} needs a heading and a colon, as in 'set: target=2000'.", number)
        with blame(number):
            header.add(number, heading[1], heading[2])
    return header, len(lines)


@lru_cache(maxsize=4096)
def _read_move_line(line: str) -> Move:
    heading = _HEADING.fullmatch(line)
    if heading and key(heading[1]) in HEADINGS:
        raise BadInput(f"'{key(heading[1])}:' belongs above the first move. A file holds one game.")
    return read_move(uncommented(line))


def _is_move(line: str) -> bool:
    try:
        _read_move_line(line)
    except BadInput:
        return False
    return True


def _with_implied_pass(game: Game, move: Move) -> tuple[Move, ...]:
    """People do not write down that they accepted a bust: the next throw shows it."""
    if isinstance(move, Roll) and isinstance(game, TenThousand) and game.throw and not game.keeps:
        return (Pass(), move)
    return (move,)
