"""The buttons under a game, which change with what can be done."""

from functools import partial

from game.core.message import say
from game.engine.generator import DIFFICULTIES
from game.engine.grade import MOST_STARS
from game.screens import addresses, opening
from game.screens.listing import DAILY, NEW
from game.screens.play.controller import THE_MOVE, Controller
from game.screens.play.result import daily_result
from game.screens.shell import Shell
from game.ui.surface import Surface
from game.ui.widgets import Button


def history(controller: Controller) -> list[Button]:
    """Undo, redo and restart. In a peek, undo takes back what was peeked."""
    session, peek = controller.session, controller.peek
    moved = bool(peek.moves) if peek else session.position.depth > 0
    return [
        Button(say("play.undo"), controller.undo, "undo", ("z", "backspace"), moved),
        Button(
            say("play.redo"),
            controller.redo,
            "redo",
            ("y",),
            session.tip is not session.position and not peek,
        ),
        Button(say("play.restart"), controller.restart, "restart", ("r",), moved and not peek),
    ]


def helpers(controller: Controller) -> list[Button]:
    peek, can_move = controller.peek, not controller.session.over
    peeking = Button(
        say("play.peek"), controller.toggle_peek, "peek", ("p",), can_move, on=bool(peek)
    )
    if peek:
        name, ready = say("play.commit"), bool(peek.moves)
        return [
            peeking,
            Button(name, controller.commit_peek, "check", ("enter",), ready, look="primary"),
        ]
    more_to_say = can_move and controller.hint < THE_MOVE
    return [peeking, Button(say("play.hint"), controller.ask_hint, "hint", ("h",), more_to_say)]


def auto_play(shell: Shell) -> Button:
    return Button(
        say("play.auto"), partial(shell.navigation.open_under, addresses.WATCH), "auto", ("x",)
    )


def transport(controller: Controller) -> list[Button]:
    timeline, busy = controller.timeline, not controller.settled
    if timeline.playing or not busy:
        toggle = Button(say("watch.pause"), timeline.pause, "pause")
    else:
        toggle = Button(say("play.resume"), timeline.play, "play", look="primary")
    return [
        toggle._replace(keys=("space",), enabled=busy, id="toggle"),
        Button(say("watch.step"), controller.step, "step", (".",)),
    ]


def way_out(ui: Surface, shell: Shell, controller: Controller) -> Button:
    listed, session, kind = controller.listed, controller.session, controller.puzzle.kind
    if listed.following:
        return Button(
            say("play.next_board"), partial(shell.navigation.replace, listed.following), "next"
        )
    if listed.in_campaign and listed.number < shell.campaigns[kind].length:
        following = partial(opening.play_level, shell, kind, listed.number, opening.REPLACE_TOP)
        return Button(say("play.next_level"), following, "next")
    if (difficulty := listed.origin.of(NEW)) in DIFFICULTIES:
        return Button(say("level.new"), partial(opening.generate, shell, kind, difficulty), "dice")
    if (date := listed.origin.of(DAILY)) and session.grade:
        result = ui.spell(daily_result(session.puzzle, date, session.grade))
        return Button(
            say("play.copy_result"), partial(shell.copy, result, say("play.result_copied")), "copy"
        )
    return Button(say("play.done"), shell.navigation.back, "check")


def onward(ui: Surface, shell: Shell, controller: Controller) -> list[Button]:
    """Where to go from a finished game."""
    session, leave = controller.session, way_out(ui, shell, controller)._replace(id="onward")
    look_back = partial(shell.navigation.open_under, addresses.REVIEW)
    review = Button(say("play.review"), look_back, "review", ("e",), session.finish is not None)
    if (grade := session.grade) and grade.gap > 0:
        again = Button(say("play.again"), controller.restart, "restart", ("enter",), look="primary")
        return [review, again, leave._replace(keys=("n",))]
    leave = leave._replace(keys=("enter", "n"), look="primary")
    if grade and grade.stars < MOST_STARS and not shell.settings.coaching:
        return [review, Button(say("play.unaided"), controller.start_unaided, "star"), leave]
    return [review, leave]
