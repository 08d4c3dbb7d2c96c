"""Runs on Pyodide, under Node: compiles the game and the standard library that it needs.

No list of modules is kept. What is needed is what Pyodide imported to start, whatever the game
imports anywhere in its source, every codec that it names, what those modules import inside their
functions, and all that importing these brings in. An import that cannot work fails the build.
"""

import ast
import codecs
import marshal
import sys
from collections.abc import Iterator
from contextlib import suppress
from importlib import import_module
from importlib.util import MAGIC_NUMBER
from zipfile import ZipFile, ZipInfo

# The interpreter imports these from C, where no source shows it.
IMPORTED_FROM_C = ("_pylong", "encodings.ascii", "encodings.latin_1", "encodings.unicode_escape")
# Reached only from the library's own command lines, self-tests and debugging aids.
TOOLS = {"argparse", "doctest", "getopt", "pdb", "pydoc", "unittest"}
UNCHECKED_PYC = MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)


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


def source_of(module: str, library: ZipFile) -> str | None:
    """The file in the library that an imported module came from, unless it is built in."""
    origin = getattr(getattr(sys.modules[module], "__spec__", None), "origin", None) or ""
    prefix = f"{library.filename}/"
    return origin.removeprefix(prefix) if origin.startswith(prefix) else None


def load_needs(sources: ZipFile, library: ZipFile) -> None:
    used = set()
    for name in sources.namelist():
        tree = ast.parse(sources.read(name), name)
        load_codecs(tree)
        for module, names in imports(tree):
            if module.partition(".")[0] != "game":
                __import__(module, fromlist=names)
                used.add(module)
    for file in filter(None, [source_of(module, library) for module in used]):
        for module, names in imports(ast.parse(library.read(file))):
            if module not in TOOLS:
                with suppress(ImportError):  # the library provides for other platforms too
                    __import__(module, fromlist=names)
    for module in IMPORTED_FROM_C:
        import_module(module)
    if "datetime" in used:
        import_module("_strptime")


def write_compiled(source: ZipFile, names: list[str], target: ZipFile, optimize: int) -> None:
    for name in sorted(names):
        code = compile(source.read(name), name, "exec", dont_inherit=True, optimize=optimize)
        target.writestr(ZipInfo(f"{name}c"), UNCHECKED_PYC + marshal.dumps(code))


def main() -> None:
    library = ZipFile(next(path for path in sys.path if path.endswith(".zip")))
    sources = ZipFile("sources.zip")
    load_needs(sources, library)
    needed = set(filter(None, [source_of(module, library) for module in list(sys.modules)]))
    with ZipFile("compiled.zip", "w") as target:
        write_compiled(library, list(needed), target, optimize=2)
        write_compiled(sources, sources.namelist(), target, optimize=0)  # as on the desktop


if __name__ == "__main__":
    main()
