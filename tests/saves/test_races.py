"""Tabs and windows that save at the same instant lose nothing."""

import json
from threading import Thread

import pytest

from game.boards.level import Level, Pack
from game.core.dice import Dice
from game.core.work import finish
from game.desktop.storage import FolderStorage
from game.engine.saves.drafts import Draft, DraftVersion
from game.engine.saves.file import MOST_VISITS
from game.engine.saves.programs import SavedProgram
from game.rules import baby
from tests.game.hands import PageHands
from tests.page.visits import ready
from tests.saves.examples import SEA, TANK, Storage, Visit
from tests.shared import long


class Tab(Storage):
    """As in a browser: it reads a copy of storage, which other tabs' writes reach later."""

    def __init__(self, shared):
        super().__init__(shared)
        self.shared, self.visit = shared, Visit(self)

    def write(self, name, text):
        self.texts[name] = self.shared[name] = text

    def catch_up(self):
        self.texts = dict(self.shared)
        self.visit.refresh()


def settled(tabs):
    for tab in tabs * 2:
        tab.catch_up()
    return Visit(Storage(tabs[0].shared))


def tank(number):
    return baby.new_board(8, [9] + [cell == number for cell in range(63)])


def add_one_of_each(visit, number):
    visit.earn(tank(number), 3, number)
    visit.play(tank(number), number + 1)
    finish(visit.packs.add(Pack((Level(tank(number)), Level(SEA))), str(number)))
    visit.programs.put(str(number), SavedProgram(f"print({number})", only_copy=True))
    blank, board = Draft((DraftVersion("2/9 0/0 0"),)), DraftVersion("2/9 0/0 1", str(number))
    visit.drafts.change("baby", lambda old: (old or blank).replaced(board))


def assert_has(visit, numbers):
    names = {*map(str, numbers)}
    assert [visit.progress.record(tank(it)) for it in numbers] == [
        (3, it, "baby") for it in numbers
    ]
    assert [visit.moves(tank(it)) for it in numbers] == [(it + 1,) for it in numbers]
    assert {it.name for it in visit.packs.entries.values()} == names
    assert visit.programs.entries.keys() == names
    assert {it.title for it in visit.drafts.entries["baby"].steps} - {""} == names
    assert visit.told == []


@pytest.mark.parametrize("seed", range(20))
def test_three_tabs_that_hear_of_each_other_late_keep_everything(seed):
    dice, shared = Dice(seed), {}
    tabs = [Tab(shared) for _ in range(3)]
    for number in range(12):
        add_one_of_each(dice.pick(tabs).visit, number)
        for tab in tabs:
            if dice.chance(0.3):
                tab.catch_up()
    assert_has(settled(tabs), range(12))


def test_a_race_on_one_board_keeps_both_lines():
    left, right = tabs = [Tab(shared := {}), Tab(shared)]
    left.visit.play(TANK, 1)
    right.visit.play(TANK, 2)
    assert {tried.move for tried in settled(tabs).games.get(TANK).play.moves} == {1, 2}


def test_a_removal_outlasts_a_race_unless_the_other_tab_played_that_board():
    Tab(shared := {}).visit.play(TANK, 2)
    Tab(shared).visit.play(SEA)
    left, right = tabs = [Tab(shared), Tab(shared)]
    left.visit.remove_game(TANK)
    left.visit.remove_game(SEA)
    right.visit.play(SEA, 1)
    later = settled(tabs)
    assert (later.games.get(TANK), later.moves(SEA)) == (None, (1,))


@pytest.mark.parametrize("visits", [1, MOST_VISITS + 1])
def test_what_others_changed_on_purpose_is_not_put_back(visits):
    old = Tab(shared := {})
    old.visit.play(TANK, 2)
    Tab(shared).visit.remove_game(TANK)
    for number in range(visits):
        Tab(shared).visit.play(tank(number))
    assert settled([old]).games.get(TANK) is None
    assert len(json.loads(shared["game.json"])["writes"]) <= MOST_VISITS


def test_a_window_waits_for_one_that_is_in_the_middle_of_saving(tmp_path):
    other = Thread(target=add_one_of_each, args=[Visit(FolderStorage(tmp_path)), 1])

    class Slow(FolderStorage):
        def write(self, name, text):
            if not other.ident:
                other.start()
                other.join(0.2)  # with no lock, time for it to finish and never look again
            super().write(name, text)

    add_one_of_each(Visit(Slow(tmp_path)), 0)
    other.join()
    assert_has(Visit(FolderStorage(tmp_path)), range(2))


# Holds a tab's copy of storage still, as a long frame does, until the key has been handled.
STALE_FOR_ONE_KEY = """() => {
    const copy = { ...localStorage }, { getItem, setItem } = Storage.prototype;
    Storage.prototype.getItem = (key) => copy[key] ?? null;
    Storage.prototype.setItem = (key, text) => setItem.call(localStorage, key, (copy[key] = text));
    addEventListener("keyup", () => Object.assign(Storage.prototype, { getItem, setItem }));
}"""


@long
def test_in_the_page_a_tab_puts_back_the_move_that_another_wrote_over(open_game):
    one = PageHands(lambda **it: open_game(fragment="baby/3", **it), (1280, 720), False)
    one.hears("Best possible")
    other = one.page.context.new_page()
    other.goto(one.page.url.replace("baby/3", "teen/3"))
    ready(other).get_by_role("button", name="Jump 1").wait_for()
    other.evaluate(STALE_FOR_ONE_KEY)
    games = "Object.values(JSON.parse(localStorage['shark-school/game.json']).games)"
    one.press("1")
    one.page.wait_for_function(f"{games}.some(game => game.moves.length)")
    other.keyboard.press("1")
    other.wait_for_function(f"{games}.filter(game => game.moves.length).length === 2")
