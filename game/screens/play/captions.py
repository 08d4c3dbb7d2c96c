"""What to say under a game: a headline, and a quieter line."""

from game.core.message import Words, say
from game.engine.peek import DEPTH, Peek
from game.engine.timeline import Moment
from game.rules.board import Board
from game.screens.play.controller import NUDGE, Controller
from game.screens.play.result import verdict
from game.ui.board.steering import Steering, Turn

Caption = tuple[Words, Words]


def guidance(controller: Controller) -> Words:
    """The level's own note, until the first move."""
    return "" if controller.session.position.depth else controller.listed.note


def narration(controller: Controller, moment: Moment[Board]) -> Caption:
    """What to say while a move plays."""
    if controller.timeline.stepping:
        return moment.says, say("play.stepping")
    return moment.says, moment.beat.detail or guidance(controller)


def caption(controller: Controller, steering: Steering[Board], turn: Turn[Board]) -> Caption:
    plan = controller.plan
    if controller.session.over:
        return at_the_end(controller)
    headline, previewed = steering.prompt(turn)
    if controller.peek:
        return peeking(controller, controller.peek, previewed)
    if not controller.hint:
        return headline, previewed or guidance(controller) or steering.tip(turn)
    if not plan:
        return say("stage.thinking"), previewed
    if controller.hint == NUDGE:
        return controller.puzzle.nudge(turn.state, plan), previewed or say("play.hint_again")
    key = "play.best_moves" if plan.proven else "play.best_found_move"
    return say(key, count=len(turn.best)), previewed


def at_the_end(controller: Controller) -> Caption:
    why, grade = controller.timeline.beats[-1].says, controller.session.grade
    if not controller.session.finish:
        return say("play.no_moves"), why
    return verdict(controller.session, grade) if grade else say("play.over"), why


def peeking(controller: Controller, peek: Peek, previewed: Words) -> Caption:
    if not peek.moves:
        return say("play.peek_start"), previewed or say("play.peek_free")
    sight = controller.timeline.beats[-1].says
    headline = say("play.peeking", depth=min(peek.depth, DEPTH), most=DEPTH, says=sight)
    ended = peek.spent or controller.puzzle.is_over(peek.position.state)
    return headline, controller.refusal or previewed or say(
        "play.peek_end" if ended else "play.peek_on"
    )
