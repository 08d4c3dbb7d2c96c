"""What to say of a game once it is over."""

from collections.abc import Iterator

from game.core.message import Message, say
from game.core.work import Work
from game.engine.grade import MOST_STARS, Grade
from game.engine.review import Review
from game.engine.saves.progress import Ghost
from game.engine.session import Session


def cheer(session: Session, grade: Grade) -> Message:
    if grade.lost or grade.given:
        return say("play.cheer_lost" if grade.lost else "play.cheer_given")
    if session.flawless:
        return say("play.flawless")
    forced = grade.stars == MOST_STARS and not session.choices_made
    return say("play.cheer_forced" if forced else f"play.cheer.{grade.stars}")


def facts(session: Session, grade: Grade, raced: bool, ghost: Ghost | None) -> Iterator[Message]:
    """How the game was played, and how it compares with a friend's or else with the rule's."""
    puzzle, answer, used = session.puzzle, session.coach.answer.result, session.take_backs_used
    if grade.given or grade.lost:
        return
    if used:
        yield say("play.take_backs", count=used)
    elif session.flawless:
        yield say("play.no_take_backs")
    rival, theirs = ("ghost", ghost.result) if ghost else ("race", answer if raced else None)
    if theirs is not None and theirs == puzzle.loss:
        yield say(f"play.{rival}_unfinished")
    elif theirs is not None:
        behind = puzzle.shortfall(puzzle.result(session.position.state), theirs)
        outcome = "lost" if behind > 0 else "won" if behind else "tied"
        yield say(f"play.{rival}_{outcome}", gap=puzzle.amount(abs(behind)))


def where_wrong(session: Session) -> Work[Message | None]:
    """Which move let the best slip, but not what to play instead. So it costs no star."""
    review = Review(session.coach, session.position)
    if (leg := (yield from review.first_mistake())) is None:
        return None
    key = "play.went_wrong" if review.costs()[leg].exact else "play.may_have_gone_wrong"
    return say(key, number=leg + 1)
