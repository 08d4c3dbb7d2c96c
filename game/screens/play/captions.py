"""What to say under a game: a headline, and a quieter line."""

from typing import Any

from game.core.message import Words, say
from game.play.peek import DEPTH, Peek
from game.play.timeline import Moment
from game.screens.board.view import Offer, Steering
from game.screens.play.ending import verdict
from game.screens.play.table import NUDGE, Table
from game.solvers.plan import Plan

Caption = tuple[Words, Words]


def guidance(table: Table) -> Words:
    """The level's own note, until the first move."""
    return "" if table.attempt.position.depth else table.game.entry.note


def narration(table: Table, moment: Moment[Any]) -> Caption:
    """What to say while a move plays."""
    if table.timeline.stepping:
        return moment.says, say("play.stepping")
    return moment.says, moment.beat.detail or guidance(table)


def caption(table: Table, steering: Steering[Any], offer: Offer[Any], plan: Plan | None) -> Caption:
    if table.attempt.over:
        return at_the_end(table)
    headline, eyed = steering.prompt(offer)
    if table.peek:
        return peeking(table, table.peek, eyed)
    if not table.hint:
        return headline, eyed or guidance(table) or steering.tip(offer)
    if not plan:
        return say("stage.thinking"), eyed
    if table.hint == NUDGE:
        return table.puzzle.nudge(offer.state, plan), eyed or say("play.hint_again")
    key = "play.best_moves" if plan.proven else "play.best_found_move"
    return say(key, count=len(offer.best)), eyed


def at_the_end(table: Table) -> Caption:
    why, grade = table.timeline.beats[-1].says, table.game.grade()
    if not table.attempt.position.depth:
        return say("play.no_moves"), why
    return verdict(table.game, grade) if grade else say("play.over"), why


def peeking(table: Table, peek: Peek, eyed: Words) -> Caption:
    if not peek.moves:
        return say("play.peek_start"), eyed or say("play.peek_free")
    sight = table.timeline.beats[-1].says
    headline = say("play.peeking", meals=min(peek.meals, DEPTH), most=DEPTH, says=sight)
    ended = peek.spent or table.puzzle.is_over(peek.position.state)
    return headline, table.refusal or eyed or say("play.peek_end" if ended else "play.peek_on")
