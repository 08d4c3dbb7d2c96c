"""A checker for the game with no front end. It runs nothing until a test tells it to."""

from functools import cache

from game.runners.orders import check


@cache
def result_of(order):
    return check(order._replace(cases=60), lambda _: None)


class Checker:
    def __init__(self, in_browser=True):
        self.in_browser, self.order, self.download = in_browser, None, 0

    def runs(self, language):
        return not self.in_browser or language != "java"

    def compiler_bytes(self, language):
        return self.download if language in ("c", "cpp") else 0

    def start(self, order):
        self.order = order

    def stop(self):
        self.order = None

    rest = stop

    def prepare(self, language):
        pass

    def choose_program(self):
        pass

    def follow(self, name):
        return False
