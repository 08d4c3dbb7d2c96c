"""The buttons under a game, which change with what can be done."""

from functools import partial

from game.core.message import say
from game.play.grade import MOST_STARS
from game.screens import routes
from game.screens.play.ending import daily_result
from game.screens.play.table import THE_MOVE, Table
from game.screens.shell import Shell
from game.ui.surface import Surface
from game.ui.widgets import Button


def history(table: Table) -> list[Button]:
    """Undo, redo and restart. In a peek, undo takes back what was peeked."""
    attempt, peek = table.attempt, table.peek
    moved = bool(peek.moves) if peek else attempt.position.depth > 0
    return [
        Button(say("play.undo"), table.undo, "undo", ("z", "backspace"), moved),
        Button(say("play.redo"), table.redo, "redo", ("y",), bool(attempt.undone) and not peek),
        Button(say("play.restart"), table.restart, "restart", ("r",), moved and not peek),
    ]


def helpers(table: Table) -> list[Button]:
    peek, can_move = table.peek, not table.attempt.over
    peeking = Button(say("play.peek"), table.toggle_peek, "peek", ("p",), can_move, on=bool(peek))
    if peek:
        name, ready = say("play.commit"), bool(peek.moves)
        return [
            peeking,
            Button(name, table.commit_peek, "check", ("enter",), ready, look="primary"),
        ]
    more_to_say = can_move and table.hint < THE_MOVE
    return [peeking, Button(say("play.hint"), table.ask_hint, "hint", ("h",), more_to_say)]


def auto_play(shell: Shell, table: Table) -> Button:
    return Button(say("play.auto"), partial(routes.watch, shell, table.game), "auto", ("x",))


def transport(table: Table) -> list[Button]:
    timeline, busy = table.timeline, not table.settled
    if timeline.playing or not busy:
        toggle = Button(say("watch.pause"), timeline.pause, "pause")
    else:
        toggle = Button(say("play.resume"), timeline.play, "play", look="primary")
    return [
        toggle._replace(keys=("space",), enabled=busy, id="toggle"),
        Button(say("watch.step"), table.step, "step", (".",)),
    ]


def onward(ui: Surface, shell: Shell, table: Table) -> list[Button]:
    """Where to go from a finished game."""
    game, origin, grade = table.game, table.game.entry.origin, table.game.grade()
    if game.index + 1 < game.playlist.length:
        name = say("play.next_board" if game.playlist.is_pack else "play.next_level")
        leave = Button(name, partial(routes.leaf, shell, game, 1), "next")
    elif origin.difficulty:
        another = partial(routes.generate, shell, game.puzzle.kind, origin.difficulty)
        leave = Button(say("level.new"), another, "dice")
    elif origin.date and grade:
        copy = partial(shell.copy, daily_result(ui, game, grade), say("play.result_copied"))
        leave = Button(say("play.copy_result"), copy, "copy")
    else:
        leave = Button(say("play.done"), shell.back, "check")
    played, look_back = table.attempt.position.depth > 0, partial(routes.review, shell, game)
    review = Button(say("play.review"), look_back, "review", ("e",), played)
    if grade and grade.gap > 0:
        again = Button(say("play.again"), table.restart, "restart", ("enter",), look="primary")
        return [review, again, leave._replace(keys=("n",), id="onward")]
    leave = leave._replace(keys=("enter", "n"), look="primary", id="onward")
    if grade and played and grade.stars < MOST_STARS and not game.entry.level.moves:
        return [
            review,
            Button(say("play.unaided"), partial(routes.leaf, shell, game, 0), "star"),
            leave,
        ]
    return [review, leave]
