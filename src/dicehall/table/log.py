"""The numbered entries that a table's screens show."""

import json
import zlib
from dataclasses import dataclass, field

from dicehall.fields import Json
from dicehall.table.trail import Trail

_PAGE = 32
_KEPT_OPEN = 8


@dataclass(frozen=True, slots=True, eq=False, repr=False)
class Log:
    """Older entries are packed in pages, at a thirtieth of the size: only a newcomer asks for them.

    >>> Log().plus({"text": "Ada throws"}, {"text": "Ada banks 6"}).since(1)
    [{'n': 2, 'text': 'Ada banks 6'}]
    """

    last: int = 0
    """The newest entry's number. It runs on through rematches."""
    _open: tuple[Json, ...] = ()
    _pages: Trail[bytes] = field(default_factory=Trail)

    def plus(self, *entries: Json) -> "Log":
        recent = (*self._open, *[{"n": n, **entry} for n, entry in enumerate(entries, self.last + 1)])
        pages = self._pages
        if len(recent) >= _PAGE + _KEPT_OPEN:
            recent, pages = recent[_PAGE:], pages.plus(zlib.compress(json.dumps(recent[:_PAGE]).encode()))
        return Log(self.last + len(entries), recent, pages)

    def cleared(self) -> "Log":
        return Log(self.last)

    def since(self, number: int) -> list[Json]:
        """The entries after that one, oldest first."""
        pages = [self._open]
        for page in reversed(self._pages):
            if pages[-1][0]["n"] <= number + 1:
                break
            pages.append(json.loads(zlib.decompress(page)))
        return [entry for page in reversed(pages) for entry in page if entry["n"] > number]
