"""Every screen, at several sizes, in both languages: nothing cut, overlapping or tiny."""

import os
from itertools import combinations

import pytest

from game.boards.level import Level
from game.boards.share import encode
from game.mistakes import explanations_of
from game.problems import GAMES, KINDS
from game.ui import events
from game.ui.geometry import Rect
from tests.game.boards import (
    BEST_CHASE,
    BEST_JUMPS,
    HOPELESS_REEF,
    REEF,
    SEA,
    STUCK_SEA,
    TANK,
    TRAP_REEF,
    WALLED_TANK,
    board_of,
    crowded_reef,
    crowded_tank,
)
from tests.game.checkers import results
from tests.game.headless import Headless, placed_texts, typefaces
from tests.series.programs import RIGHT
from tests.series.test_series import BOARDS

SCREENS = [((360, 640), "en"), ((360, 640), "ko"), ((1280, 720), "en")]
if os.environ.get("CI"):
    SCREENS += [((640, 360), "en"), ((390, 844), "ko"), ((820, 1100), "ko")]
ON_THE_BOARD = ("up", "down", "left", "right", "wait", "food-", "node-", "cursor")


def pages(game):
    yield "menu"
    ways = [
        ["more", it]
        for it in (
            "menu.how_to_play",
            "statistics.title",
            "menu.open",
            "menu.editor",
            "menu.settings",
        )
    ]
    for *way, id in [*ways, *([it] for it in ("more", "daily", "learn", *GAMES))]:
        game.use(*way, id)
        for page in range(12):
            yield f"{id} {page}"
            before = game.ops
            game.press("pagedown")
            if game.ops == before:
                break
        game.visit("")
    for address in "progress", "paste", "daily/2027-01-04", "daily/2028-01-01", "":
        game.visit(address)
        yield address
    for keys in ["?"], ["?", "pagedown", "pagedown"]:
        game.press(*keys)
        yield "keys"
    game.press("escape")
    for kind in GAMES:
        game.use(kind, "level.new")
        yield "difficulties"
        game.press("escape", "escape")


def levels(game):
    for kind in GAMES:
        game.use(kind)
        for index in range(game.app.shell.campaigns[kind].length):
            game.use(f"level-{index}")
            yield f"{kind} level {index + 1}"
            game.press("escape")
        game.press("escape")


def lessons(game):
    game.visit("mistakes")
    yield "mistakes"
    for mistake in (mistake for kind in GAMES for mistake in explanations_of(kind).mistakes):
        game.use(mistake.name.key)
        game.think()
        while game.element("watch.step").enabled:
            game.press("right", "right")  # the second ends the first
            yield mistake.key
            game.run(1.5)
        game.press("escape")


def games(game):
    scripts = [
        (SEA, "down down h h 1 1 t escape e b escape r " + " ".join(BEST_JUMPS)),
        (SEA, "x space right right right end b end left t"),
        (TANK, "h h g 1 . . escape 1 1 e escape x end b end"),
        (WALLED_TANK, "x space right right right right end"),
        (f"{crowded_tank(20)}\n\n{STUCK_SEA}", "h h v v x end escape pagedown"),
        (REEF, "left h h up 1 . escape r " + " ".join(BEST_CHASE) + " e escape x space t end b"),
        (TRAP_REEF, "down left x b"),
        (HOPELESS_REEF, "1 x end"),
        (crowded_reef(20, 40, 30), "1 v v x space"),
    ]
    for board, keys in scripts:
        game.load(board)
        yield "start"
        for key in keys.split():
            game.press(key)
            game.run(1.5)
            yield f"{board[:12]!r} after {key}"
    for board in SEA, HOPELESS_REEF, TANK:
        game.load(board)
        game.use("stage.more")
        yield "more"
        game.use("options.share")
        yield "sharing"
        game.press("escape")
        game.use("stage.more", "options.tools")
        yield "tools"
        game.use("options.diagnose")
        game.press("1", "2")
        yield "diagnosis"
        game.press("escape")
        game.use("stage.more", "options.tools", "options.edit")
        yield "editor"
        game.press("delete", "right", "right", "delete")
        yield "faulty draft"
    game.visit("editor/adult")
    for key in "v", "t", "1", "+", "-", "delete", "f", "right", "f", "v", "p", "escape", "k":
        game.press(key)
        yield f"reef editor after {key}"
    game.use(*["scent+100"] * 10)
    game.press("escape")
    for tool in range(7):
        game.point(f"tool-{tool}", touch=True)
        yield f"reef tool {tool}"
    game.use("editor.words")
    yield "title and note"
    game.load(f"{TANK}\n{STUCK_SEA}")
    game.press("1", "z", "2")
    game.use("stage.more", "lines.title")
    yield "lines"
    game.visit("recent")
    game.use("recent-0-remove")
    yield "recent"


def returning(game):
    game.visit("daily")
    game.use("teen")
    for place in "the daily", "rush":
        yield place
        while "Your move" in game.frame.status:
            game.press("1")
            game.think()
        yield f"the end of {place}"
        for address in "daily", "statistics", "", "rush":
            game.visit(address)
            yield address
    game.visit(f"ghost-{encode(Level(board_of(TANK), moves=(0, 3, 24)))}")
    yield "a challenge"
    for key in "111f":
        game.press(key)
        yield f"a challenge after {key}"


def series(game):
    for kind, text in BOARDS.items():
        game.load(text)
        for key in "home", *["right"] * 6, "end":
            game.press(key)
            yield f"{kind} after {key}"
        game.use("stage.more")
        yield "its options"


def code(game):
    scripts = {
        "learn/bfs": "1 1 1 1 1 1 1 down enter c 2 2 left enter c 2 c 2 3 3 3 3 c t 1 home 2 2 2 t",
        "learn/dfs": "1 1 1 1 1 1 up enter c 2 c 2 c 3 up enter c 2 2 3 3 end t home 2 2 t",
        "adult/16/code": "1 up enter c 1 c 1 c 2 c 2 t 1 1 t end",
        "teen/30/code": "q 2 2 2 2 2 2 2 2 2 2 2 2 q",
    }
    for address, keys in scripts.items():
        game.visit(address)
        for key in keys.split():
            game.press(key)
            yield f"{address} after {key}"
    game.load(crowded_tank(20))
    game.visit(f"{game.address}/code")
    game.press(*"3333322")
    yield "a full aquarium"
    game.use("stage.more")
    yield "the code's options"
    game.send(events.Open(f"{TANK}\n{SEA}\n{REEF}", "week 1.txt"))
    yield "a set"
    game.use("stage.more", "set.remove")
    yield "removing from a set"
    game.visit("editor/teen/set")
    yield "adding to a set"


def checks(game):
    for part in "", "/puzzle", "/language", "/examples", "/why", "/more":
        game.visit(f"check{part}")
        yield f"check{part}"
    game.visit("check")
    game.host.checker.download = 27_000_000
    for source in "import java.io.*;", "#include <cstdio>":
        game.load(source)
        yield source
    for checked in results():
        game.load(checked.submission.source)
        yield "checking"
        game.send(events.Checking(checked))
        game.think()
        for key in "right", "end", "pagedown":
            game.press(key)
            yield f"{checked.verdict} after {key}"
        if checked.replay:
            game.press("v")
            yield "variables"
            game.press("escape")
    for kind in KINDS:
        game.visit(f"check/{kind}")
        game.use("run.problem")
        for key in "pagedown", "pagedown", "pagedown":
            yield f"the statement of {kind}"
            game.press(key)
    game.load(RIGHT["rain"])
    game.use("run.problem", "run-1")
    game.finish_check()
    yield "a run"
    for part in "input", "starter":
        game.visit(f"check/baby/{part}")
        yield part
    game.visit("check/earlier")
    yield "earlier programs"


def inked(text):
    """The box of a line's capitals and descenders."""
    width = typefaces().measure(text.text, text.font, text.size)
    left = text.x - width * {"left": 0, "center": 0.5, "right": 1}[text.align]
    return Rect(left, text.y - 0.7 * text.size, width, 0.8 * text.size)


def overlap(one, other):
    common = one.within(other)
    return common.width > 1 and common.height > 1


def text_faults(game, screen):
    boxes = []
    for text, window in placed_texts(game.ops):
        box, window = inked(text), Rect(*window or screen)
        if text.text.endswith("…"):
            yield f"cut short: {text.text}"
        if window == screen and box.within(screen).height < box.height - 1:
            yield f"off screen: {text.text}"
        if text.font == "code":  # a line of source may run off its panel
            continue
        if overlap(box, window) and box.within(window).width < box.width - 1 and len(text.text) > 3:
            yield f"clipped: {text.text}"
        boxes.append((box.within(window), text.text, window != screen))
    # Numbers on a board may be covered: by the award, or for a moment by a fish passing.
    for (one, first, inside), (other, second, within) in combinations(boxes, 2):
        on_board = [len(text) <= 2 and cut for text, cut in ((first, inside), (second, within))]
        if not any(on_board) and overlap(one, other):
            yield f"overlap: {first} / {second}"


def control_faults(game, screen):
    pointable = [it for it in game.frame.elements if not it.id.startswith(ON_THE_BOARD)]
    rects = [(Rect(*it[3:7]), it) for it in pointable]
    scrolling = [Rect(*op[:4]) for op in game.ops if op.tag == "clip"]
    for rect, element in rects:
        at_edge = any(
            min(abs(rect.y - it.y), abs(rect.bottom - it.bottom)) < 0.01 for it in scrolling
        )
        smallest = rect.width if at_edge else min(rect.width, rect.height)
        if smallest * game.frame.scale < 43.9 and not element.id.startswith("jump-"):
            yield f"too small to touch: {element.name}"
        if rect.within(screen).width < rect.width - 0.01:
            yield f"off screen: {element.name}"
    for (one, first), (other, second) in combinations(rects, 2):
        if overlap(one, other):
            yield f"controls overlap: {first.name} / {second.name}"


@pytest.mark.parametrize(("size", "language"), SCREENS, ids=str)
def test_every_screen_fits(size, language, monkeypatch):
    if language == "ko" and not typefaces().draws_hangul() and not os.environ.get("CI"):
        pytest.skip("no Korean font: install one, such as Nanum Gothic")
    monkeypatch.setattr("game.puzzles.baby.puzzle.BUDGET", 3000)
    monkeypatch.setattr("game.puzzles.baby.puzzle.QUICK_BUDGET", 1)
    faults, seen = {}, 0
    for tour in pages, levels, lessons, games, returning, series, code, checks:
        game = Headless(size, language=language, reduced_motion=True)
        screen = Rect(0, 0, *(side / game.frame.scale for side in size))
        for place in tour(game):
            game.think()
            seen += 1
            for fault in (*text_faults(game, screen), *control_faults(game, screen)):
                faults.setdefault(fault, place)
    assert faults == {}
    assert seen > 150
