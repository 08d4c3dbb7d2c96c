"""What can be done to a game. Four buttons show, and the rest are under More."""

from functools import partial

from game.core.message import say
from game.engine.generator import DIFFICULTIES
from game.engine.grade import MOST_STARS
from game.engine.saves.games import DAILY, NEW
from game.puzzles import PUZZLES
from game.screens import addresses, opening
from game.screens.play.controller import THE_MOVE, Controller
from game.screens.sharing import copy_day
from game.screens.shell import Shell
from game.ui.controls import Controls
from game.ui.widgets import Button


def undo(controller: Controller) -> Button:
    moved = controller.session.position.depth > 0
    button = Button(say("play.undo"), controller.undo, "undo", ("z", "backspace"), moved)
    mends = controller.lost and not controller.session.coach.never_winnable
    return button._replace(keys=(*button.keys, "enter"), look="primary") if mends else button


def redo(controller: Controller) -> Button:
    undone = controller.session.tip is not controller.session.position
    return Button(say("play.redo"), controller.redo, "redo", ("y",), undone)


def restart(controller: Controller) -> Button:
    moved = controller.session.position.depth > 0
    return Button(say("play.restart"), controller.restart, "restart", ("r",), moved)


def hint(controller: Controller, controls: Controls) -> Button:
    def ask() -> None:
        """The player stops looking at any other move, so that the hint is all there is to see."""
        controller.steering.look_away()
        controls.focus = controls.focus if controls.focus == "play.hint" else None
        controller.ask_hint()

    more_to_say = not (controller.session.over or controller.lost) and controller.hint < THE_MOVE
    button = Button(say("play.hint"), ask, "hint", ("h",), more_to_say)
    return button._replace(repeats=False, guarded=True)


def auto_play(shell: Shell, controller: Controller) -> Button:
    def watch() -> None:
        shell.take_help(controller.session)
        shell.navigation.open_under(addresses.WATCH)

    return Button(say("play.auto"), watch, "auto", ("x",), guarded=True)


def replay(shell: Shell) -> Button:
    return shell.link_under(say("play.replay"), addresses.REPLAY, "step", ".")


def lines(shell: Shell, controller: Controller) -> Button:
    open = partial(shell.navigation.open_under, addresses.LINES)
    return Button(say("lines.title"), open, "tree", ("t",), bool(controller.session.start.children))


def race(shell: Shell) -> Button:
    racing = shell.settings.race
    return Button(
        say("play.race"), partial(shell.change, "race", not racing), "ghost", ("g",), on=racing
    )


def courses(shell: Shell) -> Button:
    shown = shell.settings.courses
    switch = partial(shell.change, "courses", not shown)
    return Button(say("play.courses"), switch, "courses", ("p",), on=shown)


def review(shell: Shell, controller: Controller) -> Button:
    open = partial(shell.navigation.open_under, addresses.REVIEW)
    finished = controller.session.finish is not None
    return Button(say("play.review"), open, "review", ("e",), finished)


def way_out(shell: Shell, controller: Controller) -> Button:
    info, kind = controller.info, controller.puzzle.kind
    if info.following:
        following = partial(shell.navigation.replace, info.following)
        return Button(say("play.following"), following, "next")
    if info.in_campaign and info.number < shell.campaigns[kind].length:
        following = partial(opening.play_level, shell, kind, info.number, opening.IN_PLACE)
        return Button(say("play.next_level"), following, "next")
    if (difficulty := info.origin.detail_if(NEW)) in DIFFICULTIES:
        return Button(say("level.new"), partial(opening.generate, shell, kind, difficulty), "dice")
    date, result_of = info.origin.detail_if(DAILY), shell.player.progress.day
    if left := date and [it for it in PUZZLES if it != kind and not result_of(date, it)]:
        following = partial(opening.daily, shell, left[0], date, opening.IN_PLACE)
        return Button(say("daily.following"), following, "next")
    if date:
        return Button(say("play.copy_result"), partial(copy_day, shell, date), "share")
    return Button(say("play.done"), shell.navigation.back, "check")


def at_the_end(shell: Shell, controller: Controller) -> list[Button]:
    """Undo and Restart keep their places, in case a finger is on its way to one."""
    grade, again = controller.session.grade, restart(controller)
    leave = way_out(shell, controller)._replace(id="onward", keys=("n",), guarded=True)
    if grade and (grade.gap > 0 or grade.given or grade.lost):
        again = again._replace(name=say("play.again"), keys=("r", "enter"), look="primary")
    else:
        leave = leave._replace(keys=("enter", "n"), look="primary")
        if grade and grade.stars < MOST_STARS and not shell.settings.coaching:
            again = Button(say("play.unaided"), controller.start_unaided, "star")
    theirs = shell.link_under(say("ghost.moves"), addresses.GHOST, "ghost", "f")
    first = theirs._replace(guarded=True) if controller.ghost and grade else undo(controller)
    return [first, again, review(shell, controller), leave]
