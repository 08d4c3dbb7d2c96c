"""`--help` in both languages, and `check --watch`."""

import re
from itertools import count

import pytest

from game.cli import COMMANDS, main
from tests.series.programs import RIGHT, with_bug


@pytest.mark.parametrize("command", [[], *([it] for it in COMMANDS)], ids=str)
def test_the_help_follows_the_language_wherever_that_is_given(command, capsys):
    def help(*words):
        with pytest.raises(SystemExit, match="0"):
            main([*words])
        return capsys.readouterr().out

    english, korean = help(*command, "-h"), help(*command, "--help", "--language", "ko")
    assert english.startswith("usage: sharks") and english.isascii()
    assert korean == help("--language=ko", *command, "-h") and korean.startswith("사용법: sharks")
    assert not re.search(r"\b(the|of|a|and)\b|help\.", korean)


def test_watch_checks_each_save_and_tries_the_failing_board_first(tmp_path, monkeypatch, capsys):
    file, wrong = tmp_path / "a.py", with_bug("rain", "a cloud needs 3")
    file.write_text(wrong, encoding="utf-8")
    saves, reports, looks = [f"{wrong}# again\n", "", RIGHT["rain"]], [], count(1)

    def editor(_):
        """In place of the wait between two looks at the file."""
        reports.extend(filter(None, [capsys.readouterr().out]))
        if len(reports) == 3:
            raise KeyboardInterrupt
        if next(looks) % 4 == 0:
            file.write_text(saves.pop(0), encoding="utf-8")

    monkeypatch.setattr("game.watched_file.LOOK_EVERY", 0)
    monkeypatch.setattr("game.cli.check.sleep", editor)
    assert main(["check", "rain", "--watch", "--cases", "2", str(file)]) == 130
    assert ["your board 1" in it for it in reports] == [False, True, False]
    assert "No fault found" in reports[2]
