"""Stands in for the game inside the page: records events, and shows whatever it is told to.

A test runs Python on it through `window.probe(code)`, which `Probe` in probing.py wraps.
"""

import json

import js
from pyodide.ffi import create_proxy

from game.ui import events, ops
from game.ui.frame import Element, Frame


def button(name, x=20, y=20, **fields):
    element = Element(name.lower(), name, "button", x, y, 100, 50, True, None, None, "")
    return element._replace(**fields)


class App:
    unsaved = False

    def __init__(self, host):
        self.host = host
        self.reset()
        self.names = {**vars(ops), "app": self, "host": host, "button": button}
        js.probe = create_proxy(self.run)
        js.probeEvents = create_proxy(self.take_events)

    def reset(self):
        self.events = []
        self.frames = self.work = 0
        self.uses = True
        self.on_key = None
        self.shown = Frame([], 1, [], None, False, "Probe", "", [], "en", [""], False)
        self.draw()

    def run(self, code):
        return json.dumps(eval(code, self.names))

    def take_events(self):
        taken, self.events = self.events, []
        return json.dumps(taken, default=lambda content: [len(content), content[:40].hex()])

    def show(self, **fields):
        self.shown = self.shown._replace(**fields)

    def go(self, *trail):
        self.show(trail=["", *trail])

    def draw(self, *operations):
        self.show(ops=[ops.Box(0, 0, 4000, 4000, 0, "#000000ff"), *operations])

    def set(self, **fields):
        vars(self).update(fields)

    def handle(self, event):
        if not isinstance(event, events.Wake) or self.shown.title == "Wakeful":
            self.events.append([type(event).__name__, *event])
        if isinstance(event, events.Focus):
            self.show(focus=event.control)
        if isinstance(event, events.Visit):
            self.show(trail=event.trail or ["", event.address][: 1 + bool(event.address)])
        if isinstance(event, events.Key) and self.on_key:
            self.on_key()
        return self.uses

    def frame(self, now):
        self.frames += 1
        frame = self.shown
        sent = [op._replace(ops=None) if isinstance(op, ops.Layer) else op for op in frame.ops]
        self.show(ops=sent)
        return frame

    @property
    def busy(self):
        return self.work > 0

    def preload(self):
        pass

    def think(self):
        self.work -= 1
        if not self.work:
            self.show(status="thought")
