"""What `docs/architecture.md` says of the code, beyond the layers that import-linter checks."""

import ast
import re
from graphlib import TopologicalSorter

import grimp
import pytest

from game.problems import KINDS
from tests.shared import ROOT

GAME = ROOT / "game"
# The list, and a migration, which is about the puzzles of its own day.
MAY_NAME_A_PUZZLE = {"problems/__init__.py", "boards/format.py", "engine/saves/migrations.py"}

CHANGES_FILES = {"write_bytes", "write_text", "touch", "unlink", "rename", "rmdir", "truncate"}
CHANGES_FILES |= {"symlink_to", "hardlink_to", "mkstemp", "NamedTemporaryFile", "FileIO"}
CHANGES_FILES |= {"os.open", "os.remove", "os.replace", "os.link", "os.symlink", "image.save"}
CHANGES_FILES |= {"shutil.copy", "copy2", "copyfile", "copytree", "shutil.move", "rmtree"}
CHANGES_FILES |= {"make_archive", "unpack_archive", "extractall"}


def sources(*folders):
    files = (file for folder in folders for file in (GAME / folder).rglob("*.py"))
    return {it.relative_to(GAME).as_posix(): it.read_text(encoding="utf-8") for it in files}


def test_no_modules_import_each_other_in_a_circle():
    graph = grimp.build_graph("game", cache_dir=None)
    imports = {module: graph.find_modules_directly_imported_by(module) for module in graph.modules}
    assert len(list(TopologicalSorter(imports).static_order())) > 150


@pytest.mark.parametrize(
    ("folder", "above"), [("runners", "page|site|desktop|cli"), ("page", "site|desktop|cli")]
)
def test_no_file_of_a_platform_names_one_above_it(folder, above):
    """Scripts, hosts and paths in strings too, which import-linter cannot see."""
    files = [it for it in (GAME / folder).rglob("*.*") if it.suffix != ".pyc"]
    path = re.compile(rf"\bgame[./]({above})\b|\b({above})/\w")
    assert [it.name for it in files if path.search(it.read_text(encoding="utf-8"))] == []
    assert len(files) > 10


def test_only_a_puzzles_own_files_name_it():
    def names(text):
        nodes = list(ast.walk(ast.parse(text)))
        words = [it.value for it in nodes if isinstance(it, ast.Constant)]
        words += [it.module for it in nodes if isinstance(it, ast.ImportFrom)]
        parts = {part for it in words if isinstance(it, str) for part in re.split("[./-]", it)}
        return parts & {*KINDS}

    naming = {path for path, text in sources(".").items() if names(text)}
    own = {path for path in naming if {*re.split("[./]", path)} & {*KINDS}}
    library = {path for path in naming if path.startswith("solvers/route/")}
    assert naming - own - library <= MAY_NAME_A_PUZZLE and len(own) > 20


def test_only_the_lists_reach_a_puzzle_by_a_name_built_at_run_time():
    shared = sources("core", "problems", "boards", "engine", "mistakes", "checking", "puzzles")
    untyped = {path for path, text in shared.items() if re.search(r"\bAny\b|import_module", text)}
    lists = {f"{folder}/__init__.py" for folder in ("problems", "mistakes", "puzzles")}
    assert {path for path in untyped if not path.startswith("engine/saves/")} == lists  # raw JSON


def changes_a_file(call):
    name = ast.unparse(call.func)
    if any(f".{name}".endswith(f".{it}") for it in CHANGES_FILES):
        return "os.devnull" not in ast.unparse(call)
    if name.endswith(".replace"):  # that of a string takes two arguments
        return len(call.args) == 1
    if name.rpartition(".")[2] in ("open", "fdopen") and "os.devnull" not in name:
        words = [getattr(it, "value", it) for it in call.args]
        words += [getattr(it.value, "value", "w") for it in call.keywords if it.arg == "mode"]
        return any(re.fullmatch(r"[rbt]*[wax+][bt+]*", it) for it in words if isinstance(it, str))
    return False


def file_changes(text):
    calls = (it for it in ast.walk(ast.parse(text)) if isinstance(it, ast.Call))
    return [ast.unparse(it) for it in calls if changes_a_file(it)]


def test_only_the_writing_module_changes_files():
    found = {path: calls for path, text in sources(".").items() if (calls := file_changes(text))}
    assert found.pop("writing.py")
    for path in "screens/editor/draft.py", "screens/check/sheets.py", "screens/sets.py":
        assert all(".replace(" in it for it in found.pop(path))  # a draft's, or a screen's
    # The runners keep to scratch folders of their own, and the page's files are only in memory.
    assert [path for path in found if not path.startswith(("runners/", "page/"))] == []


@pytest.mark.parametrize(
    "call",
    ["p.write_text(t)", "open(p, 'w')", "p.open(mode='r+b')", "p.replace(q)", "os.remove(p)"],
)
def test_each_way_to_change_a_file_is_noticed(call):
    assert file_changes(f"open(p, 'rb'); t.replace('w', 'x'); {call}") == [call]
