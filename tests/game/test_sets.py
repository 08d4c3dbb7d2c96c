"""Sets of boards: made in the editor, handed out, and played."""

import pytest

from game.boards.reader import read
from game.ui.events import Open, Typed
from tests.game.boards import REEF, SEA, TANK, WALLED_TANK, board_of, crowded_tank
from tests.game.headless import Headless, centre, on

FILE = f"# title: 하나\n{TANK}\n# title: Two\n{SEA}\n{REEF}"


def opened(content=FILE, name="week 3.txt"):
    game = Headless(reduced_motion=True)
    game.host.address = "https://example.org/sharks/"
    game.send(Open(content, name))
    game.think()
    return game


def cards(game):
    return [it.name for it in game.frame.elements if it.id.startswith("level-")]


def use(game, *ids):
    for id in ids:
        game.use(id)
        game.think()


def test_the_editor_gathers_boards_and_a_board_added_again_is_there_once():
    game = on(TANK)
    use(game, "stage.more", "options.tools", "options.edit", "stage.more", "set.add", "set.new")
    assert len(cards(game)) == 1 and game.frame.title.startswith("Set 1")
    for _ in range(2):
        game.visit("editor/teen")
        use(game, "stage.more", "set.add")
        use(game, next(it.id for it in game.frame.elements if it.name.startswith("Set 1")))
        assert len(cards(game)) == len(cards(game.reloaded())) == 2
    game.press("escape")
    assert game.address == "editor/teen" and len(game.app.shell.player.packs.entries) == 1


def test_a_pupil_plays_from_a_link_comes_back_to_the_grid_and_copies_one_line():
    teacher = opened()
    use(teacher, "set.share")
    pupil = Headless(reduced_motion=True)
    pupil.visit(teacher.host.clipboard.partition("#")[2])
    assert cards(pupil) == cards(teacher) and "하나" in cards(pupil)[0]
    use(pupil, "level-0")
    pupil.press(*"211")
    pupil = pupil.reloaded()
    pupil.press("escape")
    use(pupil, "set.results")
    assert pupil.element("level-0").description.startswith("3 stars")
    assert pupil.host.clipboard == "Shark School · week 3.txt · 3 of 9 stars · ★★★ ☆☆☆ ☆☆☆"


@pytest.mark.parametrize("address", ["", "https://example.org/"])
def test_a_shared_set_can_be_pasted(address):
    teacher = opened()
    teacher.host.address = address
    use(teacher, "set.share")
    assert cards(on(teacher.host.clipboard)) == cards(teacher)


def test_a_link_that_is_cut_anywhere_says_that_it_is_damaged():
    teacher = opened()
    use(teacher, "set.share")
    address = teacher.host.clipboard.partition("#")[2]
    for end in {len(address) - 1, 30, *(at for at, it in enumerate(address) if it == "-")} - {3}:
        (pupil := Headless()).visit(address[:end])
        assert pupil.address == "" and "damaged" in pupil.frame.status


def test_it_is_saved_as_one_level_file_that_opens_as_the_same_set():
    game = opened()
    use(game, "stage.more", "options.save")
    name, text = game.host.saved
    assert name == "week 3 (set).txt" and read(text).levels == read(FILE).levels
    again = opened(text, name)
    assert cards(again) == cards(game) and again.frame.title == "week 3 · Shark School"


def test_a_link_too_long_for_browsers_offers_the_file():
    game = opened("\n\n".join(map(crowded_tank, range(40, 65))))
    use(game, "set.share")
    assert "too large for a link" in game.frame.status and game.host.clipboard is None
    use(game, "options.save")
    assert len(read(game.host.saved[1]).levels) == 25


def test_a_removed_board_is_kept_and_the_last_takes_the_set_with_it():
    game = opened(f"# note: Mine.\n{TANK}\n{WALLED_TANK}")
    for left in 1, 0:
        use(game, "stage.more", "set.remove", "level-0")
        assert len(cards(game)) == left
    player = game.app.shell.player
    assert game.address == "" and not player.packs.entries
    assert player.games.get(board_of(TANK)).note == "Mine."


def test_a_double_click_removes_one_board_and_opens_none():
    game = opened()
    use(game, "stage.more", "set.remove")
    for place in [centre(game.element("level-0"))] * 2:
        game.point(place)
        game.think()
    assert len(cards(game)) == 2 and "“하나” is out of the set" in game.frame.status


def test_its_name_is_kept():
    game = opened()
    use(game, "stage.more", "set.rename")
    game.send(Typed("3주차"))
    game.press("enter")
    assert game.reloaded().frame.title.startswith("week 3.txt3주차")


def test_a_set_of_thousands_draws_only_what_is_in_sight():
    game = opened(f"{WALLED_TANK}\n" * 3000)
    game.press(*["pagedown"] * 30)
    assert 6 < len(cards(game)) < 60 and not cards(game)[0].startswith("Level 1:")


@pytest.mark.page_in_ci
def test_a_set_by_finger(phone):
    phone.load(FILE)
    phone.hears("0 of 9 stars")
    phone.click("Level 2: Two")
    phone.hears("Score: 11.")
    phone.click("Back")
    phone.click("Copy results")
    phone.hears("Your results are copied")
    assert phone.clipboard().endswith("☆☆☆ ☆☆☆ ☆☆☆")
