"""State changes in answer to input or time, and never while drawing."""

import ast

import pytest

from tests.game.headless import Headless
from tests.game.test_walk import checks, code, games, pages
from tests.shared import ROOT

# These collect what a frame draws and declares.
COLLECTORS = {"Surface", "Controls"}


def own_nodes(node):
    """Without those of nested functions, which are handlers for later."""
    for child in ast.iter_child_nodes(node):
        if not isinstance(child, ast.FunctionDef | ast.Lambda):
            yield child
            yield from own_nodes(child)


def assignments_while_drawing(source):
    """A method draws if it is named so or is handed `ui`."""
    for owner in ast.walk(ast.parse(source)):
        if not isinstance(owner, ast.ClassDef) or owner.name in COLLECTORS:
            continue
        for method in (it for it in owner.body if isinstance(it, ast.FunctionDef)):
            if "draw" in method.name or "ui" in (it.arg for it in method.args.args):
                for node in own_nodes(method):
                    stored = isinstance(getattr(node, "ctx", None), ast.Store | ast.Del)
                    if stored and ast.unparse(node).startswith("self."):
                        yield f"{owner.name}.{method.name}: {ast.unparse(node)}"


def test_no_method_that_draws_assigns_to_self():
    folders = (ROOT / "game" / it for it in ("screens", "ui", "puzzles"))
    sources = (it.read_text(encoding="utf-8") for folder in folders for it in folder.rglob("*.py"))
    assert [it for source in sources for it in assignments_while_drawing(source)] == []


@pytest.mark.parametrize("statement", ["self.a = 1", "b, self.a[0] = c", "self.a.b += 1"])
def test_each_way_to_assign_is_noticed(statement):
    assert len([*assignments_while_drawing(f"class A:\n def look(self, ui): {statement}")]) == 1


@pytest.mark.parametrize("tour", [pages, games, code, checks])
def test_drawing_again_gives_the_same_frame(tour, monkeypatch):
    monkeypatch.setattr("game.puzzles.baby.puzzle.BUDGET", 3000)
    monkeypatch.setattr("game.puzzles.baby.puzzle.QUICK_BUDGET", 1)
    game = Headless((360, 640), reduced_motion=True)
    app = game.app

    def drawn():
        app._draw()
        ui = app._ui
        return ui.ops, ui.status, ui.moving, [it[:3] for it in ui.controls.all]

    for place in tour(game):
        game.think()
        assert drawn() == drawn(), place
