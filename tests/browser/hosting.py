"""A real server in its own process, and the same with dice that a test can script."""

import json
import os
import socket
import subprocess
import sys
import time
import urllib.request
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).parents[2]
START_SECONDS = 60


@dataclass
class Server:
    url: str
    script: Path

    def will_throw(self, *throws):
        """Script the next throws, such as "115234". After them the dice are fair again."""
        self.script.write_text(" ".join(throws))

    def view(self, table_id):
        return json.loads(self.get(f"api/tables/{table_id}"))

    def get(self, path):
        direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
        with direct.open(self.url + path, timeout=10) as answer:
            return answer.read().decode()


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


@contextmanager
def serving(folder, *flags, scripted=False):
    port = free_port()
    server = Server(f"http://127.0.0.1:{port}/", folder / "throws.txt")
    program = ["tests.browser.scripted_dice", str(server.script)] if scripted else ["dicehall"]
    arguments = ["serve", "--port", str(port), "--database", f"sqlite:///{folder / 'hall.db'}", *flags]
    environment = os.environ | {
        "PYTHONPATH": os.pathsep.join([str(ROOT / "src"), str(ROOT)]),
        "XDG_CACHE_HOME": str(folder / "cache"),
    }
    server.will_throw()
    with subprocess.Popen([sys.executable, "-m", *program, *arguments], env=environment) as process:
        try:
            _wait_until_ready(server, process)
            yield server
        finally:
            process.terminate()


def _wait_until_ready(server, process):
    deadline = time.monotonic() + START_SECONDS
    while process.poll() is None and time.monotonic() < deadline:
        try:
            server.get("healthz")
        except OSError:
            time.sleep(0.05)
        else:
            return
    raise RuntimeError("The server did not start.")
