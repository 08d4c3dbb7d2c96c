"""Runs on Pyodide, under Node: compiles the game and the standard library that it needs.

It finds the modules by importing them. `first.zip` gets those that starting the page imports.
`rest.zip` gets every other file of the game, the modules that those import, and the codecs that
they name. `rare.zip` gets what those modules import only inside a function, or from C. An import
that cannot work fails the build.
"""

import ast
import codecs
import marshal
import sys
from collections.abc import Iterable, Iterator
from contextlib import suppress
from importlib import import_module
from importlib.util import MAGIC_NUMBER

ENTRY_POINTS = ("game.page.parts", "game.page.bridge")
# The interpreter imports these from C, where no source shows it.
IMPORTED_FROM_C = ("_pylong", "encodings.ascii", "encodings.latin_1", "encodings.unicode_escape")
# Reached only from the library's own command lines, self-tests and debugging aids.
NEVER_NEEDED = {"argparse", "doctest", "getopt", "pdb", "pydoc", "statistics", "unittest"}
UNCHECKED_PYC = MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)
SOURCES, LIBRARY = (path for path in sys.path if path.endswith(".zip"))

Files = dict[str, bytes]


def imports(tree: ast.AST) -> Iterator[tuple[str, list[str]]]:
    """Each module named in an absolute import, with the names taken from it."""
    for node in ast.walk(tree):
        if isinstance(node, ast.Import):
            yield from ((alias.name, []) for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and node.module and not node.level:
            yield node.module, [alias.name for alias in node.names]


def load_codecs(tree: ast.AST) -> None:
    for node in ast.walk(tree):
        if isinstance(node, ast.Constant) and isinstance(node.value, str) and node.value.isascii():
            with suppress(LookupError, ValueError):
                codecs.lookup(node.value)


def files_of(modules: Iterable[str]) -> set[str]:
    """Those that imported modules came from, by name in their archive. A built-in one has none."""
    specs = (getattr(sys.modules[module], "__spec__", None) for module in modules)
    return {(spec.origin or "").partition(".zip/")[2] for spec in specs if spec} - {""}


def load_needs(sources: Files) -> set[str]:
    """Gives the names of the library's modules that the sources import."""
    for name in import_module("sitecustomize").LAZY:
        del sys.modules[name]
        import_module(name)
    used = set()
    for name, source in sources.items():
        tree = ast.parse(source, name)
        if name.startswith("game/"):  # charset_normalizer names every codec, and tries only ours
            load_codecs(tree)
        for module, names in imports(tree):
            if module.partition(".")[0] != "game":
                __import__(module, fromlist=names)
                used.add(module)
    return used


def load_rare_needs(used: set[str], library: Files) -> None:
    for file in files_of(used) & library.keys():
        for module, names in imports(ast.parse(library[file])):
            if module not in NEVER_NEEDED:
                with suppress(ImportError):  # the library provides for other platforms too
                    __import__(module, fromlist=names)
    for module in IMPORTED_FROM_C:
        import_module(module)
    if "datetime" in used:
        import_module("_strptime")


def main() -> None:
    for module in ENTRY_POINTS:
        import_module(module)
    first, known = files_of(sys.modules), set(sys.modules)

    from zipfile import ZipFile, ZipInfo  # only now, or it would count as needed to start

    for module in sys.modules.keys() - known:  # the game may not need what this script does
        del sys.modules[module]
    sources, library = (
        {name: archive.read(name) for name in archive.namelist()}
        for archive in (ZipFile(SOURCES), ZipFile(LIBRARY))
    )
    used = load_needs(sources)
    rest = (files_of(sys.modules) | sources.keys()) - first
    load_rare_needs(used, library)
    rare = files_of(sys.modules) - first - rest
    for target, names in ("first.zip", first), ("rest.zip", rest), ("rare.zip", rare):
        with ZipFile(target, "w") as archive:
            for name in sorted(names):
                # The game keeps its assertions, as on the desktop.
                source, optimize = (sources[name], 0) if name in sources else (library[name], 2)
                code = compile(source, name, "exec", dont_inherit=True, optimize=optimize)
                archive.writestr(ZipInfo(f"{name}c"), UNCHECKED_PYC + marshal.dumps(code))


if __name__ == "__main__":
    main()
