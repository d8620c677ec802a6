"""The `python/` folder that `web/hosts/python.js` starts from: Pyodide, our code, and solved tables."""

import json
from collections.abc import Mapping

from dicehall.builds import pyodide
from dicehall.builds.files import PACKAGE, Files, zipped

_RUNS_IN_A_BROWSER = (
    "__init__.py",
    "pyodide_host.py",
    "questions",
    "table",
    "advice",
    "records",
    "rolls",
    "games",
    "fields.py",
    "words.py",
    "errors.py",
)
# The browser imports Pyodide's two scripts by itself.
_FETCHED_AT_START = ("pyodide.asm.wasm", "python_stdlib.zip", "pyodide-lock.json", "dicehall.zip")


def python_folder(runtime: Mapping[str, bytes], tables: Mapping[str, bytes]) -> Files:
    # Many hosts do not know ".mjs" for a script, and a browser then refuses to run it.
    renamed = {name.replace(".mjs", ".js"): content for name, content in runtime.items()}
    files = {**renamed, "dicehall.zip": zipped(_our_code()), "NOTICE.txt": pyodide.NOTICE.encode()}
    contents = {"files": {name: len(files[name]) for name in _FETCHED_AT_START}, "tables": sorted(tables)}
    return {
        **files,
        **{f"tables/{name}.bin": table for name, table in tables.items()},
        "contents.json": json.dumps(contents, indent=2).encode(),
    }


def _our_code() -> Files:
    paths = (path for name in _RUNS_IN_A_BROWSER for path in (PACKAGE / name, *(PACKAGE / name).rglob("*")))
    return {
        path.relative_to(PACKAGE.parent).as_posix(): path.read_bytes()
        for path in paths
        if path.is_file() and "__pycache__" not in path.parts
    }
