"""The Python that the page runs: Pyodide, and an archive of the modules that the game needs."""

import gzip
import io
import json
import tempfile
import zipfile
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from game.core.message import say
from game.files import PACKAGE
from game.site import npm

HERE = Path(__file__).resolve().parent
VERSION = json.loads((HERE / "npm/package.json").read_bytes())["dependencies"]["pyodide"]
CDN = f"https://cdn.jsdelivr.net/pyodide/v{VERSION}/full/"
WASM = "pyodide.asm.wasm"
SCRIPTS = ("pyodide.mjs", "pyodide.asm.mjs")
LOCK = "pyodide-lock.json"
ROUGH_WASM_BYTES = 10_000_000  # for the progress bar, when the file is not here to measure
NATIVE_ONLY = {"runners", "cli", "desktop", "site", "files.py", "fonts.py"}
ARCHIVES_KEPT = 4


class Runtime(NamedTuple):
    address: str  # of Pyodide's folder, from the page
    files: dict[str, bytes]  # those that the site holds, by name in that folder
    archive: bytes  # a gzipped zip, for `sys.path`

    def downloads(self) -> list[str]:
        names = self.files or (WASM, *SCRIPTS, LOCK, "python_stdlib.zip")
        return [self.address + name for name in names]


def game_sources() -> dict[str, bytes]:
    paths = (path.relative_to(PACKAGE) for path in sorted(PACKAGE.rglob("*.py")))
    sources = {
        f"game/{path.as_posix()}": (PACKAGE / path).read_bytes()
        for path in paths
        if path.parts[0] not in NATIVE_ONLY
    }
    return {**sources, "sitecustomize.py": (HERE / "startup.py").read_bytes()}


def zipped(files: dict[str, bytes]) -> bytes:
    """Not compressed: the browser inflates much faster than Python on WebAssembly."""
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name, content in files.items():
            archive.writestr(zipfile.ZipInfo(name), content)
    return buffer.getvalue()


def from_cdn() -> Runtime:
    return Runtime(CDN, {}, gzip.compress(zipped(game_sources()), mtime=0))


def pyodide_folder(tell: npm.Tell) -> Path:
    return npm.install(HERE / "npm", tell) / "pyodide"


def self_hosted(tell: npm.Tell) -> Runtime:
    pyodide = pyodide_folder(tell)
    files = {name: (pyodide / name).read_bytes() for name in (WASM, *SCRIPTS)}
    lock = json.loads((pyodide / LOCK).read_bytes())
    files[LOCK] = json.dumps({**lock, "packages": {}}).encode()
    return Runtime(f"pyodide-{VERSION}/", files, compiled(game_sources(), pyodide, tell))


def compiled(sources: dict[str, bytes], pyodide: Path, tell: npm.Tell) -> bytes:
    """`sources` and their part of the standard library, compiled by the Python that runs them."""
    tools = {name: (HERE / name).read_bytes() for name in ("compile.mjs", "trim.py")}
    cache = npm.cache_folder()
    kept = cache / f"python-{VERSION}-{npm.fingerprint(sources | tools)}.bin"
    if kept.is_file():
        return kept.read_bytes()
    tell(say("web.compiling"))
    with tempfile.TemporaryDirectory(dir=cache) as scratch:
        folder = Path(scratch)
        (folder / "sources.zip").write_bytes(zipped(sources))
        npm.run("node", str(HERE / "compile.mjs"), str(pyodide), folder=folder)
        archive = gzip.compress((folder / "compiled.zip").read_bytes(), mtime=0)
        (folder / kept.name).write_bytes(archive)
        (folder / kept.name).replace(kept)
    with suppress(OSError):  # another build may be tidying up too
        oldest_first = sorted(cache.glob("python-*.bin"), key=lambda file: file.stat().st_mtime)
        for file in oldest_first[:-ARCHIVES_KEPT]:
            file.unlink()
    return archive
