"""A real server in its own process, and the same with dice that a test can script."""

from contextlib import contextmanager
from dataclasses import dataclass, replace
from pathlib import Path

from tests.server import running

ROOT = Path(__file__).parents[2]
LAN_NAME = "hall.test"


@dataclass
class Server:
    running: running.Server
    scripts: Path
    host: str = "127.0.0.1"

    @property
    def url(self):
        return f"http://{self.host}:{self.running.port}/"

    def on_lan(self):
        """The same server, at an address that browsers count as insecure."""
        return replace(self, host=LAN_NAME)

    def view(self, table_id):
        return self.running.view({"id": table_id})

    def get(self, path):
        return self.running.http.get(path).raise_for_status().text


@contextmanager
def serving(folder, *flags, scripted=False):
    database = f"sqlite:///{folder / 'hall.db'}"
    process = running.Server(folder, "--database", database, "--allow-host", LAN_NAME, *flags)
    server = Server(process, folder / "throws")
    if scripted:
        server.scripts.mkdir()
        process.program = ("tests.browser.scripted_dice", str(server.scripts))
    with process:
        yield server
