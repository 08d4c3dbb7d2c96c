"""Exported progress comes back whole, and importing it takes nothing away."""

import json
from unittest.mock import ANY

import pytest

from game.boards.level import Level, Pack
from game.core.message import GameError
from game.core.work import finish
from game.engine.saves import backup
from game.engine.saves.drafts import Draft, DraftVersion
from tests.saves.examples import SEA, TANK, Storage, Visit, saves
from tests.shared import ROOT


def exported(visit):
    return backup.export(visit.all_files())


def take_in(visit, content):
    assert backup.is_backup(content)
    whole = backup.merge(content, visit.all_files())
    visit.refresh()
    return whole


def busy_player():
    visit = Visit(storage := Storage(saves()))
    visit.drafts.put("baby", Draft((DraftVersion("2/9 1/0 0", "초안"),)))
    finish(visit.packs.add(Pack([Level(SEA), Level(TANK)], []), "pack.txt"))
    return visit, storage


@pytest.mark.parametrize("codec", [None, "utf-8", "utf-8-sig", "utf-16", "utf-16-be"])
def test_everything_arrives_however_the_file_is_saved_again(codec):
    visit, storage = busy_player()
    text = json.dumps(json.loads(exported(visit)), indent=2, sort_keys=True, ensure_ascii=False)
    other = Storage()
    assert take_in(Visit(other), text.encode(codec) if codec else text)
    assert len(storage.texts) == 4
    for name, save in storage.texts.items():
        assert json.loads(other.texts[name]) == json.loads(save) | {"writes": ANY}


def test_two_players_progress_is_merged_and_a_second_import_changes_nothing():
    theirs, ours = Visit(Storage()), Visit(storage := Storage())
    for visit, stars, result, move, language in (theirs, 3, 4, 1, "ko"), (ours, 1, 2, 2, "en"):
        visit.earn(TANK, stars, result)
        visit.play(TANK, move)
        visit.progress.change_setting("language", language)
        visit.drafts.put("baby", Draft((DraftVersion("2/9 1/0 0", language),)))
    theirs.play(SEA, 1, title="Theirs")
    ours.play(SEA)
    assert take_in(ours, exported(theirs))

    again = Visit(storage)
    assert again.progress.record(TANK)[:2] == (3, 2)
    assert again.progress.settings.language == "en"
    assert [*again.moves(TANK)] == [2]
    assert finish(again.session(TANK)).start.children.keys() == {1, 2}
    assert ([*again.moves(SEA)], again.games.get(SEA).title) == ([1], "Theirs")
    draft = again.drafts.entries["baby"]
    assert (draft.now.title, draft.moved(-1).now.title) == ("en", "ko")

    before = dict(storage.texts)
    take_in(again, exported(theirs))
    assert storage.texts == before


def test_a_hint_seen_elsewhere_still_counts():
    theirs, ours = Visit(Storage()), Visit(Storage())
    finish(theirs.session(TANK)).take_help()
    ours.play(TANK, 1)
    take_in(ours, exported(theirs))
    assert finish(ours.session(TANK)).helped


def test_what_storage_has_refused_is_exported_all_the_same():
    visit = Visit(full := Storage())
    full.refuses = lambda name: True
    visit.earn(SEA, 2, 6)
    take_in(other := Visit(Storage()), exported(visit))
    assert other.progress.record(SEA).stars == 2


def test_saves_of_the_first_release_are_migrated_on_the_way_in():
    old = {
        it.stem: json.loads(it.read_bytes())
        for it in (ROOT / "tests/release/9c5828b/campaign").iterdir()
    }
    visit = Visit(Storage())
    assert take_in(visit, json.dumps({backup.MARK: 1, "saves": old}))
    assert visit.progress.record_count == len(old["progress"]["records"]) > 0
    assert visit.games.unfinished()[0] == old["game"]["game"]["board"]


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda text: text[:-20], "backup.damaged"),
        (lambda text: text.replace('"saves"', '"other"'), "backup.damaged"),
        (lambda text: text.replace('progress":1', 'progress":2'), "backup.newer"),
        (lambda text: text.replace('"packs":{"version":1', '"packs":{"version":9'), "backup.newer"),
    ],
)
def test_a_refusal_names_the_cause_and_changes_nothing(spoil, cause):
    with pytest.raises(GameError) as refusal:
        take_in(Visit(storage := Storage()), spoil(exported(busy_player()[0])))
    assert (refusal.value.message.key, storage.texts) == (cause, {})


def test_a_damaged_entry_is_left_out_and_an_unknown_puzzles_is_passed_on():
    content = json.loads(exported(busy_player()[0]))
    later = {"stars": 1, "result": 1, "puzzle": "whale"}
    content["saves"]["progress"]["records"] |= {"bad": {"stars": "many"}, "1": later}
    visit = Visit(Storage())
    assert not take_in(visit, json.dumps(content))
    records = json.loads(exported(visit))["saves"]["progress"]["records"]
    assert (records["1"], "bad" in records, visit.progress.record(SEA).stars) == (later, False, 3)
