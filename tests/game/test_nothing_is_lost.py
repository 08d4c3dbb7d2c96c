"""Work survives going elsewhere and reloading: by real input, in the window and in the page."""

import pytest

from tests.game.boards import SEA, STUCK_SEA, TANK, WALLED_TANK


def open_level(hands, name):
    hands.click(name)
    hands.hears("Best possible")


@pytest.mark.page_in_ci
def test_every_level_keeps_its_own_game(desk):
    desk.click("Teen shark")
    open_level(desk, "Level 19: Full House")
    desk.press("3", "3", "3")
    desk.hears("Score: 24.")
    desk.click("Back")
    open_level(desk, "Level 20: Compass Rose")
    desk.press("1")
    desk.hears("Ate fish")
    desk.click("Back")
    desk.reopen("Teen shark")
    open_level(desk, "Level 19: Full House")
    desk.hears("Score: 24.")
    desk.click("Undo")
    desk.hears("Score: 22.")
    desk.reopen()
    desk.click("Redo")
    desk.hears("Score: 24.")


@pytest.mark.page_in_ci
def test_a_board_with_no_move_and_the_rest_of_its_page_survive(desk):
    desk.paste(f"Sample 1\n{TANK}\nSample 2\n{WALLED_TANK}\nSample 3\n{STUCK_SEA}")
    desk.hears("Autopilot: 12.")
    desk.press("m")
    desk.reopen()
    desk.click("Next board")
    desk.hears("Autopilot: 3.")
    desk.reopen()
    desk.hears("Autopilot: 3.")
    desk.click("Next board")
    desk.hears("This board has no move to make.")


@pytest.mark.page_in_ci
def test_an_earlier_board_is_among_the_recent_ones_until_it_is_removed(phone):
    phone.load(f"# title: First\n{TANK}")
    phone.press("left")
    phone.hears("Time: 1.")
    phone.load(WALLED_TANK)
    phone.click("Back")
    phone.click("More")
    phone.click("Open a level")
    phone.click("Recent boards")
    phone.click("First")
    phone.hears("Time: 1.", "Autopilot: 12.")


@pytest.mark.page_in_ci
def test_a_draft_survives_with_its_title_and_note(desk):
    desk.click("More")
    desk.click("Editor")
    desk.click("Baby shark")
    desk.hears("Fish: 3.")
    desk.press("4", "right", "5")
    desk.click("Title and note")
    desk.type("Title", "My 상어?")
    desk.type("Note", "Go left. mo")
    desk.click("Done")
    desk.hears("Fish: 5.")
    desk.reopen("More", "Editor", "Baby shark")
    desk.hears("Fish: 5.")
    assert desk.title().startswith("My 상어? ·")
    desk.click("Play")
    desk.hears("Go left. mo")
    desk.click("Back")
    desk.click("Undo")
    desk.click("Undo")
    desk.hears("Fish: 4.")


@pytest.mark.page_in_ci
def test_auto_play_starts_where_the_player_is_and_both_lines_stay(desk):
    desk.load(SEA)
    desk.press("3", "1", "z")
    desk.hears("Score: 16.")
    desk.click("Auto-play")
    desk.hears("Auto-play: The best line, from move 2.")
    desk.press("home")
    desk.hears("3 fish are in line.", "Score: 16.")
    desk.press("end")
    desk.hears("This line ends at 74 points.")
    desk.click("Take over")
    desk.hears("Score: 74.", "0 stars.")
    desk.click("More")
    desk.click("Your moves")
    desk.click("31 points in 2 moves")
    desk.hears("Score: 31.")
