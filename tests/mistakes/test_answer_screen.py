"""“Why is my answer wrong?” takes any whole number, typed or pasted."""

import pytest

from tests.game.headless import Headless, on

WALLED = "2\n9 3\n3 1\n"  # where a table that starts as -1 gives -1


@pytest.fixture
def game():
    game = on(WALLED)
    game.use("stage.more", "options.tools", "options.diagnose")
    game.think()
    return game


def test_minus_one_is_typed_on_the_keypad_and_leads_to_its_lesson(game):
    game.use("diagnosis.minus", "1")
    game.think()
    game.use("mistakes.unreachable.name")
    game.think()
    game.press("end")
    assert {"Wrong: answer -1", "-1 s", "0 s"} <= {*game.texts()}


@pytest.mark.parametrize(
    ("text", "number"),
    [("-1", -1), (" −1\r\n", -1), ("\n28 \n", 28), ("- 1", -1), ("2147483647", 2**31 - 1)],
)
def test_a_pasted_number_replaces_what_was_typed(game, text, number):
    game.press("7")
    game.load(text)
    assert game.address.endswith(f"/answer-{number}") and str(number) in game.texts()
    assert str(number) in game.reloaded().texts()


def test_a_number_that_is_too_long_is_refused_whole(game):
    game.press("7")
    game.load("1" * 5000)
    assert game.address.endswith("/answer-7") and "more than 12 digits" in game.frame.status


def test_a_pasted_board_is_still_opened(game):
    game.load("2\n9 1\n0 0\n")
    assert "answer" not in game.address


def test_the_card_of_a_slow_program_does_not_show_one_answer_twice():
    game = Headless(size=(1280, 4000))
    game.visit("mistakes")
    assert {"fast", "slow"} <= {*game.texts()}
