"""Makes `.venv` ready for `./play` or `./test`, on a machine that may have nothing but Python."""

import hashlib
import os
import shutil
import subprocess
import sys
from importlib.util import find_spec
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"
PINS = ROOT / "scripts" / "pins.txt"


def run(*command: object) -> None:
    if subprocess.run([str(part) for part in command], cwd=ROOT, check=False).returncode:
        sys.exit(f"dicehall: this step failed: {' '.join(map(str, command))}")


def install_from_debian(packages: list[str]) -> None:
    if not packages:
        return
    is_root = os.geteuid() == 0
    if not shutil.which("apt-get") or not (is_root or shutil.which("sudo")):
        sys.exit(f"dicehall: please install these, and then run this again: {' '.join(packages)}")
    print(f"Installing {' '.join(packages)}", file=sys.stderr)
    apt = [*([] if is_root else ["sudo"]), "env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "-qq"]
    run(*apt, "update")
    run(*apt, "install", "--yes", "--no-install-recommends", *packages)


def missing_for_tests() -> list[str]:
    present = {
        "chromium": shutil.which("chromium") or shutil.which("chromium-browser"),
        "fonts-dejavu-core": shutil.which("fc-list") or not shutil.which("apt-get"),
        "npm": shutil.which("npm"),
        "postgresql": shutil.which("initdb") or any(Path("/usr/lib/postgresql").glob("*/bin/initdb")),
    }
    return [package for package, found in present.items() if not found]


def once(name: str, inputs: list[Path], *commands: list[object]) -> None:
    """Run the commands unless they have already succeeded for these very inputs."""
    stamp = VENV / f"{name}.done"
    fingerprint = hashlib.sha256(b"".join(map(Path.read_bytes, inputs)) + bytes(ROOT)).hexdigest()
    if not stamp.exists() or stamp.read_text() != fingerprint:
        print(f"Setting up ({name}); this happens once.", file=sys.stderr)
        for command in commands:
            run(*command)
        stamp.write_text(fingerprint)


def prepare(*, for_tests: bool) -> None:
    python = VENV / "bin" / "python"
    has_venv = python.exists() and (VENV / "bin" / "pip").exists()
    # Debian ships Python without the part that puts pip into a new environment.
    needs_venv_package = not has_venv and not find_spec("ensurepip")
    install_from_debian(["python3-venv"] * needs_venv_package + (missing_for_tests() if for_tests else []))
    if not has_venv:
        run(sys.executable, "-m", "venv", "--clear", VENV)
    pip: list[object] = [python, "-m", "pip", "install", "--quiet", "--editable", ROOT]
    project = [ROOT / "pyproject.toml", PINS]
    if not for_tests:
        once("play", project, [*pip, "--constraint", PINS])
        return
    once("test", project, [*pip, "--requirement", PINS])
    if not (ROOT / "node_modules").exists():
        (VENV / "node.done").unlink(missing_ok=True)
    once("node", [ROOT / "package-lock.json"], ["npm", "ci", "--ignore-scripts", "--no-audit", "--no-fund"])


if __name__ == "__main__":
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit("dicehall needs Python 3.11 or later.")
    prepare(for_tests=sys.argv[1:] == ["test"])
