import json

import pytest

from game.core.catalogue import Catalogue
from game.core.message import LANGUAGES
from game.engine.deferred import key_of
from game.files import DiskBundle
from tests.release.test_release import saves as released
from tests.saves.examples import SEA, TANK, Storage, Visit, saves

NEWER = '{"version": 99, "pearls": 7}'
SAVES, KEY = saves(), key_of(SEA)


def play(visit):
    visit.progress.change_setting("sound", False)
    visit.earn(TANK, 2, 2)
    visit.play(TANK, 2)
    visit.refresh()


def remembers_play(visit):
    progress = visit.progress
    played = False, (2, 2, "baby"), (2,)
    return (progress.settings.sound, progress.record(TANK), visit.moves(TANK)) == played


def assert_kept_aside(stem, text, notice):
    visit = Visit(storage := Storage({f"{stem}.json": text}))
    play(visit)
    assert visit.notices == [(notice, {"name": f"{stem}.kept-1.json"})]
    assert storage.texts[f"{stem}.kept-1.json"] == text
    later = Visit(storage)
    assert remembers_play(later)
    assert later.told == []


def with_each(text, path, values):
    save = holder = json.loads(text)
    for name in path[:-1]:
        holder = holder[name]
    for value in values:
        holder[path[-1]] = value
        yield json.dumps(save)


@pytest.mark.parametrize("stem", ["progress", "game"])
@pytest.mark.parametrize(
    "text",
    ["", "\0\0", "null", "[]", "{}", '{"version": 1}', '{"version": 1, "ga', "[" * 10**5],
    ids=lambda text: ascii(text[:20]),
)
def test_a_damaged_save_is_kept_aside(stem, text):
    assert_kept_aside(stem, text, "progress.damaged")


@pytest.mark.parametrize(
    ("stem", "path", "wrong_values"),
    [
        ("progress", ["version"], [0, True, "1"]),
        ("progress", ["settings"], [[]]),
        ("progress", ["settings", "language"], ["xx", []]),
        ("progress", ["settings", "sound"], [1]),
        ("progress", ["settings", "motion"], ["wild"]),
        ("progress", ["settings", "coaching"], ["yes"]),
        ("progress", ["settings", "speed"], [0, 17, float("nan"), "1", True]),
        ("progress", ["records"], [[]]),
        ("progress", ["records", KEY], [[3, 0, 6]]),
        ("progress", ["records", KEY, "stars"], [-1, 4, 2.0, True]),
        ("progress", ["records", KEY, "puzzle"], [None]),
        ("progress", ["records", KEY, "result"], ["6"]),
        ("progress", ["ungraded", f"{KEY};6;7"], [{"puzzle": "teen"}]),
        ("game", ["games"], [3]),
        ("game", ["games", KEY], [3, {}]),
        ("game", ["games", KEY, "title"], [None]),
        ("game", ["games", KEY, "note"], [["key", {}]]),
        ("game", ["games", KEY, "stated"], ["6"]),
        ("game", ["games", KEY, "moves"], ["0", [1], [[1, 1, 0]], [[0, 1.0, 0]], [[0, 1, 3]], []]),
        ("game", ["games", KEY, "place"], [-1, 2]),
        ("game", ["games", KEY, "helped"], [0]),
        ("game", ["games", KEY, "origin"], [20260301]),
    ],
)
def test_a_value_of_the_wrong_type_or_range_is_damage(stem, path, wrong_values):
    for text in with_each(SAVES[f"{stem}.json"], path, wrong_values):
        assert_kept_aside(stem, text, "progress.damaged")


@pytest.mark.parametrize(
    ("field", "wrong_values"),
    [
        ("board", [7, "", "2/0 1/0 1", "2/9 1/0 1/2/9 1/0 1", "9 1/0 1", "[[9, 1], [0, 1]]"]),
        ("title", [None]),
        ("moves", ["0", [0.0]]),
        ("helped", [0, None]),
    ],
)
def test_so_is_one_in_a_save_of_version_1(field, wrong_values):
    for text in with_each(released("hinted")["game.json"], ["game", field], wrong_values):
        assert_kept_aside("game", text, "progress.damaged")


def test_one_damaged_entry_costs_no_other():
    (text,) = with_each(SAVES["game.json"], ["games", "7"], [{"puzzle": "baby"}])
    visit = Visit(Storage(SAVES | {"game.json": text}))
    assert (visit.told, visit.moves(SEA)) == (["progress.damaged"], (1,))


def test_an_illegal_move_is_left_out_with_all_that_follows_from_it():
    moves = [[0, 2, 0, 0], [1, 99, 0, 0], [2, 3, 0, 0], [1, 3, 0, 0]]
    Visit(storage := Storage()).play(TANK, 2, 0, 2)
    (text,) = with_each(storage.texts["game.json"], ["games", key_of(TANK), "moves"], [moves])
    visit = Visit(Storage({"game.json": text}))
    assert (visit.moves(TANK), visit.told) == ((2,), ["progress.illegal_moves"])


@pytest.mark.parametrize("board", ["2/7 0/0 0", "3/9 0/0 0", "nine"])
def test_a_draft_that_the_editor_could_not_show_is_damage(board):
    steps = [{"board": board, "title": "", "note": "", "replaced": False}]
    text = json.dumps({"version": 1, "drafts": {"baby": {"steps": steps, "place": 0}}})
    visit = Visit(Storage({"drafts.json": text}))
    assert (visit.drafts.entries, visit.told) == ({}, ["progress.damaged"])


@pytest.mark.parametrize("stem", ["progress", "game"])
def test_a_newer_save_is_kept_aside(stem):
    assert_kept_aside(stem, NEWER, "progress.newer")


def test_a_damaged_game_costs_no_stars():
    assert Visit(Storage(SAVES | {"game.json": "{"})).progress.record(SEA) == (3, 6, "teen")


def test_an_earlier_kept_save_is_not_overwritten():
    storage = Storage()
    for text in "first", "", "third", "first":
        storage.texts["progress.json"] = text
        Visit(storage)
    kept = [text for name, text in storage.texts.items() if "kept" in name]
    assert kept == ["first", "", "third"]


@pytest.mark.parametrize(("text", "notice"), [("{", "progress.damaged"), (NEWER, "progress.newer")])
def test_a_bad_save_that_turns_up_in_play_is_kept_aside_and_nothing_is_lost(text, notice):
    visit = Visit(storage := Storage(SAVES))
    storage.texts = dict.fromkeys(SAVES, text)
    play(visit)
    assert visit.told == [notice, notice]
    assert storage.texts["progress.kept-1.json"] == storage.texts["game.kept-1.json"] == text
    later = Visit(storage)
    assert remembers_play(later) and later.moves(SEA) == (1,)
    assert (later.progress.record(SEA)[0], later.progress.settings.language) == (3, "ko")


@pytest.mark.parametrize(
    ("text", "notice"), [("{", "progress.damaged-left"), (NEWER, "progress.newer-left")]
)
def test_a_save_that_cannot_be_kept_aside_is_never_written_over(text, notice):
    storage = Storage(dict.fromkeys(SAVES, text))
    storage.refuses = lambda name: "kept" in name
    play(visit := Visit(storage))
    assert remembers_play(visit)
    assert set(visit.told) == {notice}
    assert storage.texts == dict.fromkeys(SAVES, text)


def test_with_storage_full_play_goes_on_and_is_saved_once_there_is_room():
    storage = Storage(SAVES)
    storage.refuses = lambda name: True
    play(visit := Visit(storage))
    assert remembers_play(visit)
    assert set(visit.told) == {"progress.unsaved"}
    storage.refuses = lambda name: False
    visit.refresh()
    assert remembers_play(Visit(storage))


def test_a_save_that_cannot_be_read_is_not_written_over():
    storage = Storage(SAVES)
    storage.unreadable = True
    play(visit := Visit(storage))
    assert remembers_play(visit)
    assert set(visit.told) == {"progress.unsaved"}
    assert storage.texts == SAVES
    storage.unreadable = False
    visit.refresh()
    later = Visit(storage)
    assert remembers_play(later)
    assert (later.progress.record(SEA)[0], later.moves(SEA)) == (3, (1,))


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("text", ["{", NEWER])
def test_a_notice_names_the_kept_save(language, text):
    (notice,) = Visit(Storage({"game.json": text})).notices
    assert "game.kept-1.json" in Catalogue(DiskBundle(), language).spell(notice)
