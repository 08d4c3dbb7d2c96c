"""Random input to every screen. For a long run: `python -m tests.game.monkey EVENTS [SEED]`."""

import math
import sys
from collections import Counter
from random import Random

from game.boards.level import Level
from game.boards.reader import read
from game.boards.share import encode
from game.play.attempt import Attempt
from game.play.progress import Progress
from game.ui import events
from tests.game import boards
from tests.game.headless import Headless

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
    "2\n9 0\n0 0",
    "# title: \U0001f988 {0} " + "long " * 300 + "\n" + boards.TANK,
    encode(Level(read(boards.TANK).levels[0].board, moves=(0, 11, 3))),
    encode(Level(read(boards.SEA).levels[0].board))[:-2],
    b"\x89PNG\x00\x01",
    "",
]
GAME_LENGTH = 4000  # events, after which the game is opened again on its save


class Monkey:
    def __init__(self, seed):
        self.chance, self.screens = Random(seed), Counter()
        self.game = Headless()
        self.size = 1280, 720

    def run(self, count):
        for number in range(1, count + 1):
            self.act()
            if number % GAME_LENGTH == 0:
                self.game = Headless(self.size, storage=self.game.host.storage)

    def act(self):
        chance, game = self.chance, self.game
        for event in self.events():
            game.app.handle(event)
        for _ in range(chance.choice((0, 1, 5, 60))):
            game.app.think()
        if chance.random() < 0.7:
            game.tick(chance.choice((0, 0.016, 0.016, 0.1, 0.25, 0.25, 3600, -5)))
            self.screens[type(game.app.shell.stack[-1]).__name__] += 1
            self.inspect()

    def point(self):
        chance, frame = self.chance, self.game.frame
        if frame.elements and chance.random() < 0.6:
            it = chance.choice(frame.elements)
            x, y = it.x + chance.random() * it.width, it.y + chance.random() * it.height
            return x * frame.scale, y * frame.scale
        return chance.uniform(-20, self.size[0] + 20), chance.uniform(-20, self.size[1] + 20)

    def events(self):
        chance, roll, touch = self.chance, self.chance.random(), self.chance.random() < 0.5
        if roll < 0.36:
            point = self.point()
            return [events.Pointer(phase, *point, touch) for phase in ("down", "up")]
        if roll < 0.74:
            return [events.Key(chance.choice(KEYS), chance.random() < 0.1)]
        if roll < 0.89:
            phase = chance.choice(("down", "move", "move", "move", "up", "cancel"))
            return [events.Pointer(phase, *self.point(), touch)]
        if roll < 0.9:
            self.size = chance.choice([*SIZES, (chance.randint(1, 2000), chance.randint(1, 1200))])
            return [events.Resize(*self.size)]
        if roll < 0.906:
            return [events.Open(chance.choice(DROPS), "dropped.txt", chance.random() < 0.3)]
        id = chance.choice([*(it.id for it in self.game.frame.elements), "gone"])
        rare = [
            events.Wheel(*self.point(), chance.uniform(-900, 900)),
            events.Pinch(*self.point(), chance.uniform(0.3, 3), chance.uniform(-99, 99), 5),
            events.Activate(id, chance.choice((None, chance.random()))),
            events.Focus(chance.choice((id, None))),
            chance.choice((events.Back(), events.Wake(), events.Key("escape"))),
        ]
        return [chance.choice(rare)]

    def inspect(self):
        """No illegal state: in the frame, in the game on screen, or in the save."""
        frame, shell = self.game.frame, self.game.app.shell
        ids = [it.id for it in frame.elements]
        assert len(ids) == len(set(ids)), ids
        assert all(it.name and math.isfinite(sum(it[3:7])) for it in frame.elements)
        assert all(it.value is None or 0 <= it.value <= 1 for it in frame.elements)
        assert len(shell.stack) < 40
        if self.chance.random() < 0.05:
            stored = Progress(self.game.host.storage)
            assert not stored.take_notices()
            if stored.game:
                assert Attempt(stored.game.level.board).replay(stored.game.level.moves)
            if played := getattr(shell.stack[-1], "_game", None):
                replayed = Attempt(played.attempt.board)
                assert replayed.replay(played.level.moves)
                assert replayed.position.state == played.attempt.position.state


if __name__ == "__main__":
    monkey = Monkey(int(sys.argv[2]) if sys.argv[2:] else 0)
    monkey.run(int(sys.argv[1]))
    print(f"{sys.argv[1]} events, no fault. Frames by screen: {dict(monkey.screens)}")
