"""The files with which the page builds and runs programs. It fetches none until it needs them."""

import json
from typing import NamedTuple, TypedDict

from game.files import PACKAGE
from game.site.compiler import notice
from game.site.npm import fingerprint
from game.site.runtime import LOCK, SCRIPTS, WASM, Runtime, pyodide_folder

SCRIPTS_FOLDER = PACKAGE / "page/programs"
INSIDE = SCRIPTS_FOLDER / "inside"
# What the sandbox shares with the command line.
SHARED = (
    "checking/watcher.py",
    "runners/hosts/python_host.py",
    "runners/hosts/pyodide_host.py",
    "runners/hosts/wasi_host.cpp",
    "runners/hosts/wasi_exceptions.cpp",
    "runners/hosts/include/bits/stdc++.h",
)
SOURCES, LIBRARY = "sources.json", "python_stdlib.zip"
COMPILER = "clang"  # begins the name of its folder

Files = dict[str, bytes]


class Download(TypedDict):
    address: str  # from the page
    bytes: int  # 0 if the page has fetched it already, to start the game
    lasting: bool  # whether the page keeps it from one build of the game to the next


class Programs(NamedTuple):
    files: Files  # by path in the site
    settings: dict[str, object]  # for `page/programs/index.js`
    notice: str  # to follow the other licences


def programs(runtime: Runtime, compiler: Files | None = None) -> Programs:
    """C and C++ need the `compiler`'s files."""
    own = {file.name: file.read_bytes() for file in sorted(SCRIPTS_FOLDER.glob("*.js"))}
    own[SOURCES] = json.dumps(sandbox_sources()).encode()
    folder = f"programs-{fingerprint(own)}/"
    files = {folder + name: content for name, content in own.items()}
    if runtime.files:
        library = pyodide_folder(lambda _: None) / LIBRARY
        files[runtime.address + LIBRARY] = library.read_bytes()
        files[runtime.address + LOCK] = runtime.lock.encode()
    clang = f"{COMPILER}-{fingerprint(compiler or {})}/"
    files |= {f"{clang}{name}.bin": content for name, content in (compiler or {}).items()}

    def download(address: str, lasting: bool = False) -> Download:
        return Download(address=address, bytes=len(files.get(address, b"")), lasting=lasting)

    downloads = {
        "sandbox": {SOURCES: download(folder + SOURCES)},
        "python": {it: download(runtime.address + it) for it in (WASM, *SCRIPTS, LOCK, LIBRARY)},
        "clang": {it: download(f"{clang}{it}.bin", lasting=True) for it in compiler or {}},
    }
    languages = ["python", "javascript", *(["cpp", "c"] if compiler else [])]
    settings = {"module": f"{folder}index.js", "languages": languages, "downloads": downloads}
    return Programs(files, dict(settings), f"\n\n{notice()}" if compiler else "")


def sandbox_sources() -> dict[str, str]:
    """In one file, since the sandbox can fetch nothing and the page posts it all in."""
    files = {file.relative_to(INSIDE).as_posix(): file for file in INSIDE.rglob("*.js")}
    files |= {f"game/{name}": PACKAGE / name for name in SHARED}
    return {name: files[name].read_text(encoding="utf-8") for name in sorted(files)}
