"""A real server in its own process, and the same with dice that a test can script."""

from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from tests.server import running

ROOT = Path(__file__).parents[2]


@dataclass
class Server:
    running: running.Server
    script: Path

    @property
    def url(self):
        return f"{self.running.url}/"

    def will_throw(self, *throws):
        """Script the next throws, such as "115234". After them the dice are fair again."""
        self.script.write_text(" ".join(throws))

    def view(self, table_id):
        return self.running.view({"id": table_id})

    def get(self, path):
        return self.running.http.get(path).raise_for_status().text


@contextmanager
def serving(folder, *flags, scripted=False):
    process = running.Server(folder, "--database", f"sqlite:///{folder / 'hall.db'}", *flags)
    server = Server(process, folder / "throws.txt")
    if scripted:
        process.program = ("tests.browser.scripted_dice", str(server.script))
    server.will_throw()
    with process:
        yield server
