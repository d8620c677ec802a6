"""What all typed files share: their encoding, their lines, a title, and blame for a line."""

import codecs
import json
import re
from collections.abc import Iterable, Iterator
from contextlib import contextmanager

from dicehall.errors import BadFile, BadInput, Refusal
from dicehall.words import echo, nearest, printable, read_number

LONGEST_LINE = 10_000

_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
    codecs.BOM_UTF8: "utf-8",
}


def decode(data: bytes) -> str:
    """Text from UTF-8, UTF-16 or Windows-1252, with or without a byte order mark."""
    encodings = [encoding for mark, encoding in _MARKS.items() if data.startswith(mark)][:1]
    if not encodings and b"\0" in data:
        encodings = ["utf-16-le" if data[1::2].count(0) >= data[::2].count(0) else "utf-16-be"]
    for encoding in encodings or ["utf-8", "cp1252"]:
        try:
            return data.decode(encoding)
        except UnicodeDecodeError:
            continue
    raise BadFile("This is not a text file that dicehall can read. Save it as UTF-8.")


def numbered_lines(file: bytes | str, *, largest: int) -> Iterator[tuple[int, str]]:
    """Each line with its number, trimmed. Blank lines, comments and a chat's code fences are left out."""
    if len(file) > largest:
        raise BadFile(f"The file is too large: the limit is {largest:,} bytes.")
    text = decode(file) if isinstance(file, bytes) else file
    # Not splitlines(): it also breaks at characters that editors do not count as line ends.
    for number, line in enumerate(re.split(r"\r\n|\r|\n", text), start=1):
        if len(line) > LONGEST_LINE:
            raise BadFile(f"This line is too long: the limit is {LONGEST_LINE:,} characters.", number)
        line = line.strip().strip("\ufeff\u200b\x1a").strip()
        if line and not line.startswith(("#", "```")):
            yield number, line


@contextmanager
def blame(line: int | None) -> Iterator[None]:
    """Pin any refusal inside the block on that line."""
    try:
        yield
    except BadFile:
        raise
    except Refusal as refusal:
        raise BadFile(str(refusal), line) from None


def uncommented(line: str) -> str:
    return line.partition("#")[0].strip()


def is_title(line: str, terms: Iterable[str]) -> bool:
    """Whether a line above the header is only a title, and not a slip in one of these terms."""
    label = re.match(r"([^:=]*)([:=])", uncommented(line))
    if label is None:
        # "target 2000" is a setting that lacks its sign.
        numbered = re.fullmatch(r"([^\W\d]+) +[0-9][0-9, ]*", uncommented(line))
        return not numbered or numbered[1].lower() not in set(terms) - {"game", "dice"}
    if label[2] == "=":
        return not re.search(r"\w", label[1])
    return bool(re.search(r"[0-9]", label[1])) or nearest(label[1], terms, likeness=0.75) is None


def check_format(typed: object, newest: int) -> None:
    if not 1 <= read_number(str(typed)) <= newest:
        raise BadInput(
            f"This file is in format {echo(typed)}, and this dicehall reads up to {newest}. Upgrade it."
        )


def quoted(text: str) -> str:
    """A string that both JSON and TOML read back, with nothing in it that could steer a terminal."""
    return printable(json.dumps(text, ensure_ascii=False).replace("\x7f", r"\u007f"))
