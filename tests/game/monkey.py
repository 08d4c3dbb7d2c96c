"""Random input to every screen, with random reloads that must lose nothing.

For a long run: `python -m tests.game.monkey EVENTS [SEED]`.
"""

import math
import sys
from collections import Counter
from itertools import cycle
from random import Random

from game.boards.level import Level
from game.boards.reader import read
from game.boards.share import encode
from game.core.work import finish
from game.mistakes import explanations_of
from game.problems import GAMES
from game.puzzles import PUZZLES
from game.ui import events
from tests.game import boards
from tests.game.checkers import example, results
from tests.game.headless import Headless
from tests.game.ledger import Ledger

KEYS = [*"abcdefghmnoprstvwxyz0123456789111222?+-,.", "tab", "tab", "enter", "enter", "space"]
KEYS += ["up", "down", "left", "right", "home", "end", "pageup", "pagedown", "backspace", "delete"]
SIZES = [
    (360, 640),
    (640, 360),
    (390, 844),
    (1280, 720),
    (2560, 1440),
    (320, 320),
    (1, 1),
    (90, 900),
]
DROPS = [
    boards.SEA,
    boards.TANK,
    boards.STUCK_SEA,
    boards.WALLED_TANK + "answer: 9\n\n" + boards.SEA,
    boards.crowded_tank(9),
    boards.crowded_tank(24),
    boards.REEF,
    boards.TRAP_REEF,
    boards.HOPELESS_REEF,
    boards.crowded_reef(4, 16, 2),
    boards.crowded_reef(15, 40, 9),
    "2\n9 0\n0 0",
    "# title: \U0001f988 {0} " + "long " * 300 + "\n" + boards.TANK,
    encode(Level(read(boards.TANK).levels[0].board, moves=(0, 11, 3))),
    encode(Level(read(boards.SEA).levels[0].board))[:-2],
    example("1-baby"),
    b"\x89PNG\x00\x01",
    "",
]
# Random input alone finds some screens only by luck, so it also follows links to them.
PLACES = [
    "",
    "open",
    "recent",
    "settings",
    "keys",
    "check",
    "check/examples",
    "check/why",
    "progress",
    "paste",
    "help",
    "daily",
    "editor",
    "mistakes",
    "learn",
    "learn/bfs",
    "learn/dfs",
    "nowhere",
]
PLACES_OF_A_PUZZLE = ["{kind}", "{kind}/new", "editor/{kind}", "editor/{kind}/words"]
PLACES_OF_A_PUZZLE += ["mistakes/{kind}-{mistake}", "{kind}/1", "{kind}/1/answer", "{code}/review"]
PLACES_OF_A_PUZZLE += ["{kind}/1/watch", "{kind}/1/lines", "{kind}/2/replay", "{kind}/3/code"]
PLACES_OF_A_PUZZLE += ["editor/{kind}/set"]
VISIT_EVERY = 75  # events
RELOAD_CHANCE = 0.004
PROBE_CHANCE = 0.05
STEERED_BY_ARROWS = tuple(GAMES)  # a copy, without any puzzle that a test adds
ARROWS = ["up", "down", "left", "right"]


def places(kinds):
    found = list(PLACES)
    for kind in kinds:
        parts = PUZZLES[kind]
        board = finish(parts.generator.generate(0, "easy"))
        plan = finish(parts.puzzle.best(parts.puzzle.opening(board)))
        code = encode(Level(board, moves=plan.moves))
        mistake = explanations_of(kind).mistakes[0].key
        found += [it.format(kind=kind, code=code, mistake=mistake) for it in PLACES_OF_A_PUZZLE]
    return found


class Monkey:
    def __init__(self, seed, kinds=PUZZLES):
        self.chance, self.screens, self.reloads = Random(seed), Counter(), 0
        self.game, self.ledger = Headless(), Ledger()
        self.places = self.chance.sample(found := places(kinds), len(found))

    @property
    def size(self):
        return self.game.size

    def run(self, count):
        places, every = cycle(self.places), min(VISIT_EVERY, max(1, count // len(self.places)))
        for number in range(count):
            if number % every == 0:  # a short run still gets to them all
                self.game.visit(next(places))
                self.inspect()
            self.act()
            if self.chance.random() < PROBE_CHANCE:
                self.play_on()
            if self.chance.random() < RELOAD_CHANCE:
                self.reload()
        self.reload()

    def act(self):
        chance, game, shell = self.chance, self.game, self.game.app.shell
        for event in self.events():
            removing = shell.navigation.top.address == "recent"
            game.app.handle(event)
            if removing:
                self.ledger.forget_removed(shell.player)
            self.ledger.note(shell.player)
        for _ in range(chance.choice((0, 1, 5, 60))):
            game.app.think()
        if chance.random() < 0.7:
            game.tick(chance.choice((0, 0.016, 0.016, 0.1, 0.25, 0.25, 3600, -5)))
            self.inspect()

    def play_on(self):
        """Wherever it has left the focus, the arrows and Enter still move a game on."""
        game, shell = self.game, self.game.app.shell
        game.tick()
        screen = shell.navigation.top.screen
        if type(screen).__name__ != "Play" or shell.task.running:
            return
        session = screen._session
        for _ in range(0 if session.board.kind not in STEERED_BY_ARROWS else 3):
            before = session.position
            if session.over:
                return
            waits = session.puzzle.choices(before.state) == [before.state.shark]
            for key in ["1"] if waits else [*self.chance.sample(ARROWS, 4), "enter"]:
                if session.position is before:
                    game.press(key)
            # Enter plays all the bites of a plan.
            earlier = session.position.history()[-4:-1]
            assert before in earlier, f"dead keys, with focus {game.frame.focus}"
            self.ledger.note(shell.player)

    def reload(self):
        """With no warning, and whatever is under way."""
        self.game.tick()
        old, player = self.game, self.game.app.shell.player
        settled = not old.app.shell.task.running
        self.ledger.note(player)
        self.ledger.check(player, old.host.storage)
        self.game, self.reloads = old.reloaded(), self.reloads + 1
        if settled:
            assert (self.game.frame.trail, self.game.frame.title) == (
                old.frame.trail,
                old.frame.title,
            )

    def point(self):
        chance, frame = self.chance, self.game.frame
        if frame.elements and chance.random() < 0.6:
            it = chance.choice(frame.elements)
            x, y = it.x + chance.random() * it.width, it.y + chance.random() * it.height
            return x * frame.scale, y * frame.scale
        return chance.uniform(-20, self.size[0] + 20), chance.uniform(-20, self.size[1] + 20)

    def events(self):
        chance, roll, touch = self.chance, self.chance.random(), self.chance.random() < 0.5
        if self.game.host.checker.submission and roll < 0.3:
            self.game.host.checker.stop()
            return [events.Checking(chance.choice(results()))]
        if roll < 0.36:
            point = self.point()
            return [events.Pointer(phase, *point, touch) for phase in ("down", "up")]
        if roll < 0.74:
            return [events.Key(chance.choice(KEYS), chance.random() < 0.1)]
        if roll < 0.89:
            phase = chance.choice(("down", "move", "move", "move", "up", "cancel"))
            return [events.Pointer(phase, *self.point(), touch)]
        if roll < 0.9:
            self.game.size = chance.choice(
                [*SIZES, (chance.randint(1, 2000), chance.randint(1, 1200))]
            )
            return [events.Resize(*self.size)]
        if roll < 0.906:
            return [events.Open(chance.choice(DROPS), "dropped.txt", chance.random() < 0.3)]
        id = chance.choice([*(it.id for it in self.game.frame.elements), "gone"])
        rare = [
            events.Wheel(*self.point(), chance.uniform(-900, 900)),
            events.Pinch(*self.point(), chance.uniform(0.3, 3), chance.uniform(-99, 99), 5),
            events.Activate(id, chance.choice((None, chance.random(), "typed"))),
            events.Focus(chance.choice((id, None))),
            events.Typed(chance.choice(("a", "상어", " ", "{0}\n")), chance.random() < 0.3),
            chance.choice((self.browser_back(), events.Wake(), events.Key("escape"))),
        ]
        return [chance.choice(rare)]

    def browser_back(self):
        trail = self.game.frame.trail[:-1] or [""]
        return events.Visit(trail[-1], trail)

    def inspect(self):
        """Nothing in the frame is impossible."""
        frame, shell = self.game.frame, self.game.app.shell
        ids = [it.id for it in frame.elements]
        assert len(ids) == len(set(ids)), ids
        assert all(it.name and math.isfinite(sum(it[3:7])) for it in frame.elements)
        assert all(it.value is None or 0 <= it.value <= 1 for it in frame.elements)
        assert len(frame.trail) == len(set(frame.trail)) < 40
        self.screens[type(shell.navigation.top.screen).__name__] += 1


if __name__ == "__main__":
    seed = int(sys.argv[2]) if sys.argv[2:] else Random().randrange(10**6)
    print(f"Seed {seed}")
    (monkey := Monkey(seed)).run(int(sys.argv[1]))
    print(f"No fault, in {monkey.reloads} reloads. Frames by screen: {dict(monkey.screens)}")
