"""The Python that the page runs: Pyodide, and an archive of the modules that the game needs."""

import gzip
import json
import re
from importlib.metadata import distribution
from pathlib import Path
from typing import NamedTuple

from game import writing
from game.core.message import say
from game.files import PACKAGE
from game.site import npm
from game.site.cache import contents, made_once
from game.site.parts import ModuleGroup, divide, group, unzipped, zipped

HERE = Path(__file__).resolve().parent
VERSION = npm.pinned_version(HERE / "npm", "pyodide")
CDN = f"https://cdn.jsdelivr.net/pyodide/v{VERSION}/full/"
WASM = "pyodide.asm.wasm"
SCRIPTS = ("pyodide.mjs", "pyodide.asm.mjs")
LOCK = "pyodide-lock.json"
FIRST, REST, RARE = "first.zip", "rest.zip", "rare.zip"  # what trim.py makes
ROUGH_WASM_BYTES = 10_000_000  # for the progress bar, when the file is not here to measure
NOT_IN_THE_GAME = re.compile(r"game/(cli|desktop|site|runners|page/programs|files|fonts|writing)\b")
ARCHIVES_KEPT = 4
DEPENDENCY = "charset_normalizer"  # the one package that the game needs in the page too
NOT_FOR_THE_MENU = re.compile(rf"{DEPENDENCY}/|game/problems/(?!__init__)")


class Runtime(NamedTuple):
    address: str  # of Pyodide's folder, from the page
    files: dict[str, bytes]  # those that the site holds, by name in that folder
    archive: bytes  # a zip for `sys.path`, gzipped whole: a browser inflates faster than Pyodide
    parts: dict[str, ModuleGroup]  # the modules that the archive lacks
    lock: str = ""  # Pyodide's list of packages, to save it from fetching one

    def downloads(self) -> list[str]:
        names = self.files or (WASM, *SCRIPTS, LOCK, "python_stdlib.zip")
        return [self.address + name for name in names]


def game_sources() -> dict[str, bytes]:
    files = {it.relative_to(PACKAGE.parent).as_posix(): it for it in sorted(PACKAGE.rglob("*.py"))}
    files["sitecustomize.py"] = files.pop("game/page/sitecustomize.py")
    own = {name: it.read_bytes() for name, it in files.items() if not NOT_IN_THE_GAME.match(name)}
    return own | dependency()


def dependency() -> dict[str, bytes]:
    """Its sources, as they are installed here, without its command line."""
    folder = Path(str(distribution(DEPENDENCY).locate_file(DEPENDENCY)))
    files = (file for file in sorted(folder.glob("*.py")) if file.stem != "__main__")
    return {f"{DEPENDENCY}/{file.name}": file.read_bytes() for file in files}


def dependency_licence() -> str:
    files = distribution(DEPENDENCY).files or []
    terms = (file.read_text(encoding="utf-8") for file in files if file.name == "LICENSE")
    return "\n\n".join([DEPENDENCY, *terms])


def from_cdn() -> Runtime:
    """With no Pyodide here to show what the menu imports, only what it cannot need is put off."""
    sources = game_sources()
    later = {name: sources.pop(name) for name in [*sources] if NOT_FOR_THE_MENU.match(name)}
    return Runtime(CDN, {}, gzip.compress(zipped(sources), mtime=0), divide(later))


def pyodide_folder(tell: npm.Tell = lambda _: None) -> Path:
    return npm.install(HERE / "npm", tell) / "pyodide"


def self_hosted(tell: npm.Tell) -> Runtime:
    pyodide = pyodide_folder(tell)
    files = contents(*(pyodide / name for name in (WASM, *SCRIPTS)))
    lock = json.loads((pyodide / LOCK).read_bytes())
    archives = unzipped(compiled(game_sources(), pyodide, tell))
    first = gzip.compress(archives[FIRST], mtime=0)
    parts = divide(unzipped(archives[REST])) | {"rare": group(unzipped(archives[RARE]))}
    return Runtime(f"pyodide-{VERSION}/", files, first, parts, json.dumps({**lock, "packages": {}}))


def compiled(sources: dict[str, bytes], pyodide: Path, tell: npm.Tell) -> bytes:
    """`sources` and their part of the standard library, compiled by the Python that runs them."""

    def make(folder: Path) -> bytes:
        tell(say("web.compiling"))
        writing.write(folder / "sources.zip", zipped(sources))
        npm.run("node", str(HERE / "compile.mjs"), str(pyodide), folder=folder)
        return zipped(contents(folder / FIRST, folder / REST, folder / RARE))

    tools = contents(HERE / "compile.mjs", HERE / "trim.py", HERE / "npm/package.json")
    return made_once("python", sources | tools, make, ARCHIVES_KEPT)
