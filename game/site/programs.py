"""The files with which the page builds and runs programs. It fetches none until it needs them."""

import gzip
import json
from pathlib import Path
from typing import NamedTuple, TypedDict

from game.files import PACKAGE
from game.site import npm
from game.site.bundles import JAVASCRIPT, WASI, Bundles
from game.site.compiler import notice
from game.site.once import contents, made_once
from game.site.runtime import HERE, LOCK, SCRIPTS, WASM, Runtime, pyodide_folder

SCRIPTS_FOLDER = PACKAGE / "page/programs"
INSIDE = SCRIPTS_FOLDER / "inside"
UNBUNDLED = ("start.js", "process.js", "python.js", "clang.js")
# What the sandbox shares with the command line.
SHARED = (
    "mistakes/watcher.py",
    "runners/hosts/python_host.py",
    "runners/hosts/pyodide_host.py",
    "runners/hosts/no_shell.c",
    "runners/hosts/wasi_host.cpp",
    "runners/hosts/wasi_exceptions.cpp",
    "runners/hosts/include/bits/stdc++.h",
)
SOURCES, LIBRARY = "sources.json", "python_stdlib.zip"
COMPILER = "clang"  # begins the name of its folder
RAW = ".bin"  # for files that may be gzipped: some hosts treat .gz in ways of their own

Files = dict[str, bytes]


class Download(TypedDict):
    address: str  # from the page
    bytes: int  # 0 if the page has fetched it already, to start the game
    lasting: bool  # whether the page keeps it from one build of the game to the next


class Programs(NamedTuple):
    files: Files  # by path in the site
    settings: dict[str, object]  # for `page/programs/index.js`
    notice: str  # to follow the other licences


def programs(runtime: Runtime, bundles: Bundles, compiler: Files | None = None) -> Programs:
    """JavaScript needs its bundle, and C and C++ the `compiler`'s files too."""
    files: Files = {}

    def add(kind: str, contents: Files, suffix: str = "") -> dict[str, Download]:
        folder = f"{kind}-{npm.fingerprint(contents)}/"
        files.update({folder + name + suffix: it for name, it in contents.items()})
        return {
            name: Download(address=folder + name + suffix, bytes=len(it), lasting=kind == COMPILER)
            for name, it in contents.items()
        }

    scripts = {file.name: file.read_bytes() for file in sorted(SCRIPTS_FOLDER.glob("*.js"))}
    own = add("programs", scripts | {SOURCES: json.dumps(sandbox_sources(bundles)).encode()})
    python = {
        name: Download(address=runtime.address + name, bytes=0, lasting=False)
        for name in (WASM, *SCRIPTS, LOCK, LIBRARY)
    }
    if runtime.files:
        python |= add("library", {LOCK: runtime.lock.encode(), LIBRARY: whole_library()}, RAW)
    clang = add(COMPILER, compiler or {}, RAW)
    downloads = {"sandbox": {SOURCES: own[SOURCES]}, "python": python, "clang": clang}
    languages = ["python", *["javascript"] * bool(bundles.texts), *["cpp", "c"] * bool(compiler)]
    settings = {"module": own["index.js"]["address"], "languages": languages}
    return Programs(files, {**settings, "downloads": downloads}, notice() if compiler else "")


def whole_library() -> bytes:
    script = HERE / "library.mjs"

    def make(folder: Path) -> bytes:
        npm.run("node", str(script), str(pyodide_folder(lambda _: None)), folder=folder)
        return gzip.compress((folder / "library.zip").read_bytes(), mtime=0)

    return made_once("library", contents(script, HERE / "npm/package-lock.json"), make)


def sandbox_sources(bundles: Bundles) -> dict[str, str]:
    """In one file, since the sandbox can fetch nothing and the page posts it all in."""
    files = {name: INSIDE / name for name in UNBUNDLED}
    files |= {f"game/{name}": PACKAGE / name for name in SHARED}
    texts = {name: file.read_text(encoding="utf-8") for name, file in files.items()}
    return texts | {Path(it).name: bundles.texts.get(it, "") for it in (JAVASCRIPT, WASI)}
