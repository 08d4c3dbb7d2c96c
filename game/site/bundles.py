"""Bundles the page's scripts that import npm packages, with the licences of all that goes in."""

import json
from pathlib import Path
from typing import NamedTuple

from game.files import PACKAGE
from game.site import npm
from game.site.cache import contents, made_once

PROJECT = Path(__file__).resolve().with_name("bundles")
PAGE = PACKAGE / "page"
EDITOR, JAVASCRIPT, WASI = SCRIPTS = (
    "editor/editor.js",
    "programs/inside/javascript.js",
    "programs/inside/wasi.js",
)


class Bundles(NamedTuple):
    texts: dict[str, str]  # of each script
    notice: str  # for the site's licences


def bundled_scripts() -> Bundles:
    bundler = PROJECT / "bundle.mjs"

    def make(folder: Path) -> bytes:
        modules = npm.install(PROJECT)
        npm.run("node", str(bundler), str(modules), str(PAGE), *SCRIPTS, folder=folder)
        made = json.loads((folder / "bundles.json").read_bytes())
        notice = "".join(licence(Path(it)) for it in made["packages"])
        return json.dumps(Bundles(made["texts"], notice)).encode()

    sources = {
        file.relative_to(PAGE).as_posix(): file.read_bytes() for file in PAGE.glob("*/**/*.js")
    }
    recipe = sources | contents(bundler, PROJECT / "package-lock.json", Path(__file__))
    return Bundles(*json.loads(made_once("bundles", recipe, make)))


def licence(package: Path) -> str:
    """A few packages only name theirs."""
    about = json.loads((package / "package.json").read_bytes())
    files = sorted(it for it in package.iterdir() if it.name.upper().startswith("LICEN"))
    terms = "\n".join(it.read_text(encoding="utf-8") for it in files) or about["license"]
    return f"\n\n{about['name']}\n\n{terms}"
