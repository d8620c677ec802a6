import io
import json
import sys
from typing import NamedTuple

import pytest

from dicehall.cli import main


class Ran(NamedTuple):
    status: int
    out: str
    err: str

    def json(self):
        return json.loads(self.out)


@pytest.fixture
def dicehall(monkeypatch, capsys):
    """Runs the command in this process."""

    def run(*arguments, stdin=b""):
        data = stdin.encode() if isinstance(stdin, str) else stdin
        monkeypatch.setattr(sys, "argv", ["dicehall", *map(str, arguments)])
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(data), encoding="utf-8"))
        with pytest.raises(SystemExit) as exit:
            main()
        return Ran(exit.value.code or 0, *capsys.readouterr())

    return run
