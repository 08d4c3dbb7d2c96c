"""Bundles the code editor, with the licences of all that goes into it."""

import json
import tempfile
from pathlib import Path
from typing import NamedTuple

from game import writing
from game.files import PACKAGE
from game.site import npm

PROJECT = Path(__file__).with_name("editor")
SOURCES = PACKAGE / "page/editor"
SCRIPT = "editor.js"


class Editor(NamedTuple):
    files: dict[str, bytes]  # by path in the site
    notice: str  # for the site's licences


def bundled_editor() -> Editor:
    modules = npm.install(PROJECT, lambda _: None)
    sources = {file.name: file.read_bytes() for file in SOURCES.glob("*.js")}
    kept = modules.parent / f"editor-{npm.fingerprint(sources)}.js"
    if not kept.is_file():
        with tempfile.TemporaryDirectory(dir=modules.parent) as scratch:  # it finds `modules` above
            folder = Path(scratch)
            writing.write_all({folder / name: content for name, content in sources.items()})
            options = "--bundle --minify --format=esm --target=es2022 --outfile=bundle.js"
            npm.run(
                "node",
                str(modules / "esbuild/bin/esbuild"),
                SCRIPT,
                *options.split(),
                folder=folder,
            )
            writing.write(kept, (folder / "bundle.js").read_bytes())
    script = {SCRIPT: kept.read_bytes()}
    return Editor({f"editor-{npm.fingerprint(script)}/{SCRIPT}": script[SCRIPT]}, licences(modules))


def licences(modules: Path) -> str:
    packages = json.loads((PROJECT / "package-lock.json").read_bytes())["packages"]
    names = [it.removeprefix("node_modules/") for it in packages if it and "esbuild" not in it]
    files = ((name, file) for name in names for file in (modules / name).glob("LICEN[CS]E*"))
    return "".join(f"\n\n{name}\n\n{file.read_text(encoding='utf-8')}" for name, file in files)
