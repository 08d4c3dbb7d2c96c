"""What to say under a game: a headline, and a quieter line."""

from game.core.message import Message, Words, say
from game.engine.grade import Grade
from game.engine.session import Session
from game.rules.board import Board
from game.screens.play.controller import NUDGE, Controller
from game.ui.board.steering import Turn
from game.ui.surface import Surface

Caption = tuple[Words, Words]


def caption(ui: Surface, controller: Controller, turn: Turn[Board]) -> Caption:
    """Pointing at a move changes the headline, and so never hides a level's note."""
    if controller.session.over:
        return at_the_end(controller)
    preview = controller.steering.preview(turn)
    if controller.lost:
        headline, advice = lost(controller)
        return headline, preview or advice
    if not controller.hint:
        prompt = preview or controller.steering.prompt(ui, turn)
        noted = "" if controller.steering.plan_buttons(turn) else note(controller)
        return prompt, reach(controller) or noted or controller.steering.next_step(turn)
    if not (plan := controller.plan):
        return say("stage.thinking"), preview
    if not plan.moves:
        return say("play.none_found"), preview
    if controller.hint == NUDGE:
        if not (nudge := controller.nudge):
            return say("stage.thinking"), preview
        reason = nudge.says if plan.proven else say("play.unproven", reason=nudge.says)
        return reason, preview or say("play.hint_again", reach=reach(controller))
    move, *ties = controller.best_moves
    key = "play.best_move" if plan.proven else "play.found_move"
    if (
        preview and controller.steering.pointed(turn) != move
    ):  # or it would seem to be about the hint
        return preview, ""
    detail = (
        say("play.ties", count=len(ties), reach=reach(controller)) if ties else reach(controller)
    )
    return say(key, move=controller.puzzle.name_move(turn.state, move)), preview or detail


def lost(controller: Controller) -> Caption:
    """Of a position from which no play wins."""
    session = controller.session
    if session.coach.never_winnable:
        return say("play.never_winnable"), session.puzzle.why_lost(session.start.state)
    return say("play.lost"), say("play.lost_advice", where=controller.went_wrong.result or "")


def narration(controller: Controller) -> Caption | None:
    """The words of a beat that lasts long enough to be read, while it plays."""
    moment = controller.playback.moment()
    if not controller.settled and (moment.beat.seconds >= 0.9 or moment.beat.quick):
        return moment.says, moment.beat.detail or note(controller)
    return None


def note(controller: Controller) -> Words:
    """Until the first move: a friend's challenge, the level's own note, or the rule's challenge."""
    session = controller.session
    if session.position.parent:
        return ""
    if controller.ghost:
        return say("ghost.dare", result=session.puzzle.amount(controller.ghost.result))
    challenge = session.puzzle.challenge() if session.coach.rule_is_beatable else ""
    return controller.info.note or challenge


def reminder(controller: Controller, racing: bool) -> Words:
    """Fills an empty second line. It is not read aloud, since it would repeat at each move."""
    if controller.session.over or controller.hint:
        return ""
    if racing and not controller.puzzle.answer_is_best:
        return say("play.race_about")
    return controller.info.note if controller.steering.keeps_note else ""


def reach(controller: Controller) -> Words:
    if not (plan := controller.plan):
        return ""
    label = say("stage.reach" if plan.proven else "stage.reach_found")
    value = say("play.no_win") if plan.result == controller.puzzle.loss else plan.result
    return say("stage.figure", label=label, value=value)


def at_the_end(controller: Controller) -> Caption:
    why, session = controller.timeline.beats[-1].says, controller.session
    if not session.finish:
        return say("play.no_moves"), why
    return verdict(session, session.grade) if session.grade else say("play.over"), why


def verdict(session: Session, grade: Grade) -> Message:
    puzzle, par = session.puzzle, session.coach.par.result
    result = puzzle.amount(puzzle.result(session.position.state))
    gap = puzzle.amount(abs(grade.gap))
    proven = bool(par and par.proven)
    if grade.lost:
        return say("play.out_of_time")
    if grade.given:
        return say("play.given", result=result)
    if par and par.result == puzzle.loss:
        return say("play.beat_no_win", result=result)
    if grade.gap < 0:
        return say("play.beat_found", result=result, gap=gap)
    if grade.gap == 0:
        return say("play.optimal" if proven else "play.matched_found", result=result)
    return say("play.short" if proven else "play.short_of_found", result=result, gap=gap)
