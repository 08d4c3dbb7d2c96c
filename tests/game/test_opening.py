"""What a player is told when something is pasted, opened or imported."""

import pytest

from game.ui import events, theme
from game.ui.ops import Box
from tests.game.boards import SEA, TANK, WALLED_TANK
from tests.game.headless import Headless, on, placed_texts


def problem_page(*boards):
    samples = (
        f"Sample input {number}\n{board.strip()}\n" for number, board in enumerate(boards, 1)
    )
    return "".join(
        ["Time\tMemory\tTries\n2 s\t512 MB\t7123\t3345\t2012\nA hungry shark.\n", *samples]
    )


NO_FISH = "2\n0 0\n9 0"
PAGE = problem_page(NO_FISH, TANK, WALLED_TANK)


@pytest.mark.page_in_ci
def test_a_pasted_page_opens_where_there_is_a_move_and_says_what_was_found(phone):
    phone.paste(PAGE)
    phone.hears("Found 3 boards. This is the first with a move", "Line 2 was skipped", "pilot: 12.")
    assert phone.title().startswith("Sample input 2")


@pytest.mark.parametrize("size", [(1280, 720), (390, 844), (844, 390), (360, 640)])
def test_that_is_not_red_and_hides_no_caption_and_goes_with_a_move(size):
    game = on(PAGE, size=size)
    *_, edge = (it for it in game.ops if isinstance(it, Box) and it.stroke == 2)
    (caption,) = (it for it, _ in placed_texts(game.ops) if it.text.startswith("Your move"))
    assert theme.MINT in edge and not edge.y <= caption.y <= edge.y + edge.height
    game.press("1")
    game.run(1.5)
    assert "Found" not in game.frame.status


def test_pasted_pages_have_different_names_and_reopen_as_a_set():
    game = Headless(reduced_motion=True)
    for text in PAGE, problem_page(SEA, SEA), problem_page(TANK, NO_FISH):
        game.load(text)
    game.visit("recent")
    names = {it.name: it.id for it in game.frame.elements if "pasted" in it.name}
    assert [*names] == ["Baby shark, pasted (2)", "Teen shark, pasted", "Baby shark, pasted"]
    game.use(names["Baby shark, pasted"])
    game.think()
    game.use("level-1")
    game.think()
    assert "2 of 3" in game.texts()


@pytest.mark.page_in_ci
def test_a_wrong_file_given_to_import_is_called_that(desk):
    desk.click("More")
    desk.click("Settings")
    desk.click("Export or import progress")
    desk.load('{"name": "something else"}')
    desk.hears("That is not exported progress.")


def test_so_is_anything_else_that_holds_no_board_but_only_there():
    game = on(TANK)
    game.press("1")
    game.visit("progress")
    for content in b"", b"\x89PNG\0\0", b"PK\3\4", "7 8 9", *game.host.storage.values():
        game.load(content)
        assert game.frame.status.startswith("That is not exported progress."), content
        game.press("escape")
    game.send(events.NoClipboard())
    game.load("typed into the field")
    assert game.frame.status.startswith("That is not exported progress.")
    game.load(SEA)
    game.load("no board")
    assert game.frame.status.startswith("There is no board")


@pytest.mark.page_in_ci
def test_back_from_pasted_boards_leads_to_where_the_first_was_pasted(desk):
    desk.click("More")
    desk.click("Editor")
    desk.click("Baby shark")
    desk.hears("Ready to play.")
    for text, heard in (TANK, "Time: 0."), (SEA, "Score: "):
        desk.paste(text)
        desk.hears(heard)
    desk.click("Back")
    desk.hears("Ready to play.")
