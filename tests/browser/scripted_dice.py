"""Runs `dicehall`, but takes a table's throws from its file in the folder named first, while that has any.

Each table has its own file, because the NPCs of earlier tests are still playing.
"""

import sys
from pathlib import Path

from dicehall.cli import main
from dicehall.table import turns


def scripted(scripts, fair_throw):
    def throw(table, world):
        script = scripts / table.id
        throws = script.read_text().split() if script.exists() else []
        if not throws:
            return fair_throw(table, world)
        script.write_text(" ".join(throws[1:]))
        return tuple(int(face) for face in throws[0])

    return throw


if __name__ == "__main__":
    turns._throw = scripted(Path(sys.argv.pop(1)), turns._throw)
    main()
