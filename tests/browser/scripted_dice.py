"""Runs `dicehall`, but takes each throw from the file named first, for as long as that has any."""

import sys
from pathlib import Path

from dicehall.cli import main
from dicehall.table import fair_dice


def scripted(script, fair_throw):
    def throw(*arguments):
        throws = script.read_text().split()
        if not throws:
            return fair_throw(*arguments)
        script.write_text(" ".join(throws[1:]))
        return tuple(int(face) for face in throws[0])

    return throw


if __name__ == "__main__":
    fair_dice.throw = scripted(Path(sys.argv.pop(1)), fair_dice.throw)
    main()
