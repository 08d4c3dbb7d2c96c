import json
import os
import re
import shutil
import subprocess
import sys
from http.client import HTTPConnection
from unittest.mock import Mock
from urllib.parse import urlsplit

import pytest

from game.cli import main, web
from game.core.message import GameError, say
from game.desktop.storage import FolderStorage
from game.site import cache, compiler, folder, jvm, runtime
from game.site.build import build
from game.site.parts import unzipped
from game.site.server import BoardFile, Server
from tests.page.browsers import serving
from tests.page.test_game import button, win_the_first_level
from tests.page.visits import ready
from tests.shared import ROOT, long

BOARD = b"2\n9 1\n0 0\n"
NO_CONNECTION = GameError(say("web.tool_failed", program="npm", output="ENOTFOUND"))


def get(url, path, **headers):
    connection = HTTPConnection(urlsplit(url).netloc)
    connection.request("GET", path, headers=headers)
    with connection.getresponse() as response:
        return response.status, response.headers, response.read()


def files_in(place):
    return {it.relative_to(place).as_posix() for it in place.rglob("*")} - {folder.RECORD}


@pytest.fixture
def no_npm(monkeypatch):
    monkeypatch.setenv("PATH", "")


def test_web_prints_its_address_and_serves_the_page_and_the_board_as_it_is_now(tmp_path):
    file = tmp_path / "board.txt"
    file.write_bytes(BOARD)
    command = [sys.executable, "-c", "import game.cli; game.cli.main()", "web", str(file)]
    with subprocess.Popen(
        [*command, "--port", "0", "--no-open"],
        cwd=ROOT,
        env={**os.environ, "PATH": ""},  # with no npm there is nothing to compile
        stdout=subprocess.PIPE,
        text=True,
    ) as process:
        try:
            url = process.stdout.readline().strip()
            assert url.startswith("http://127.0.0.1:")
            assert b'"board": true' in get(url, "/")[2] and b'"served": true' in get(url, "/")[2]
            assert get(url, "/worker.js")[1]["Content-Type"].startswith("text/javascript")
            assert get(url, "/pyproject.toml")[0] == 404
            file.write_bytes(b"# title: edited\n" + BOARD)
            _, headers, content = get(url, "/board")
            assert (headers["Cache-Control"], content) == ("no-store", file.read_bytes())
        finally:
            process.kill()


def test_the_board_is_given_only_to_a_page_on_this_computer():
    with serving({}, BoardFile("board.txt", lambda: BOARD)) as server:
        assert get(server.url, "/board")[2] == BOARD
        assert get(server.url, "/board", Host="sharks.test")[2] == b""


@long
def test_progress_follows_a_browser_from_port_to_port(visits, hosted_runtime, tmp_path):
    site, copies = build(hosted_runtime, served=True), FolderStorage(tmp_path)
    with serving(site, copies=copies) as one, serving(site, copies=copies) as other:
        page = visits.open(one.url, reduced_motion="reduce", service_workers="block")
        with page.expect_response(lambda it: '"stars":3' in (it.request.post_data or "")):
            win_the_first_level(page, "Teen shark")
        page.goto(other.url)
        card = button(ready(page), "Teen shark")
        assert "3 of 90" in card.get_attribute("aria-description")
        page.close()
        assert all(other.url in fault for fault in visits.take_faults())


def put(url, copy, **headers):
    connection = HTTPConnection(urlsplit(url).netloc)
    connection.request("PUT", "/progress", copy, headers)
    with connection.getresponse() as response:
        return response.status, response.headers, response.read()


def test_a_copy_goes_only_to_its_browser_and_is_replaced_only_once_imported(tmp_path):
    with serving({}, copies=FolderStorage(tmp_path)) as server:
        mine = {"Cookie": put(server.url, b"one\nfirst")[1]["Set-Cookie"].partition(";")[0]}
        assert put(server.url, b"one\nsecond", **mine)[0] == 204
        assert put(server.url, b"two\n")[::2] == (204, b"")
        assert put(server.url, b"", Host="sharks.test", **mine)[0] == 404
        _, headers, copy = put(server.url, b"two\n", **mine)
        assert copy == b"one\nsecond"
        assert (
            put(server.url, b"two\nboth", **mine, **{"Imported-Version": headers["ETag"]})[0] == 204
        )
        assert put(server.url, b"one\nsecond", **mine)[2] == b"two\nboth"


def test_a_busy_port_is_named(capsys):
    with Server(0) as server:
        port = server.server_address[1]
        assert main(["web", "--port", str(port), "--no-open"]) == 2
    assert f"port {port} is in use" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["--port", "70000"], "65535"),
        (["no-such-board.txt"], "no-such-board.txt"),
        (["board.txt", "--build", "site"], "no FILE"),
        (["--build", "board.txt"], "board.txt"),
    ],
)
def test_bad_usage_is_one_message(arguments, cause, capsys, tmp_path, monkeypatch, no_npm):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "board.txt").write_bytes(BOARD)
    assert main(["web", *arguments]) == 2
    assert cause in capsys.readouterr().err.splitlines()[-1]
    assert files_in(tmp_path) == {"board.txt"}


def test_with_no_npm_the_build_says_so_and_carries_the_licences(tmp_path, capsys, no_npm):
    assert main(["web", "--build", str(tmp_path)]) == 0
    assert runtime.CDN in capsys.readouterr().err
    licences = (tmp_path / "licences.txt").read_text(encoding="utf-8")
    assert "Mozilla Public License" in licences
    assert "charset_normalizer\n\nMIT License" in licences
    assert licences.count("PERMISSION & CONDITIONS") == 2


@pytest.mark.parametrize(
    ("flags", "trouble", "status", "written", "said"),
    [
        ([], None, 0, {"clang", "java"}, ""),
        (["--without-java"], None, 0, {"clang"}, ""),
        (["--without-cpp"], NO_CONNECTION, 0, {"java"}, ""),
        ([], NO_CONNECTION, 0, {"java"}, "will not check C/C.*ENOTFOUND"),
        (["--with-java"], OSError("disk full"), 0, {"java"}, "will not check C/C.*disk full"),
        (["--with-cpp"], NO_CONNECTION, 2, set(), "npm failed.*ENOTFOUND"),
    ],
)
def test_a_compiler_is_included_if_it_can_be(
    flags, trouble, status, written, said, tmp_path, capsys, monkeypatch
):
    monkeypatch.setattr("game.site.npm.available", lambda: True)
    monkeypatch.setattr(runtime, "self_hosted", Mock())
    monkeypatch.setattr(compiler, "files", Mock(return_value={"clang": b""}, side_effect=trouble))
    monkeypatch.setattr(jvm, "files", Mock(return_value={"java": b""}))
    monkeypatch.setattr(web, "build", lambda *given: (given[3] or {}) | (given[5] or {}))
    assert main(["web", *flags, "--build", str(tmp_path)]) == status
    assert files_in(tmp_path) == written
    assert re.search(said or r"\A\Z", capsys.readouterr().err, re.DOTALL)


def test_whoever_is_turned_away_downloads_a_game_that_checks_programs(open_game, site, tmp_path):
    page = open_game(fragment="check", size=(1280, 720))
    java = {"name": "Main.java", "mimeType": "text/plain", "buffer": b"class Main {}"}
    page.locator("[name=program]").set_input_files(java)
    with page.expect_download() as saving:
        button(page, "Download shark-school.zip").press("Enter")
    assert saving.value.suggested_filename == "shark-school.zip"
    assert b"shark-school.zip" not in site["worker.js"]  # so nobody else downloads it
    shutil.unpack_archive(saving.value.path(), tmp_path, "zip")
    (tmp_path / "shark-school/solution.py").write_bytes(b"input(); print(")
    command = [sys.executable, "main.py", "check", "solution.py", "--json"]
    done = subprocess.run(command, cwd=tmp_path / "shark-school", capture_output=True)
    assert json.loads(done.stdout)["verdict"] == "compile-error"


def test_a_build_replaces_only_what_a_build_wrote(tmp_path):
    (tmp_path / "CNAME").write_bytes(b"mine")
    folder.write({"index.html": b"1", "old/sounds/a": b"", "shared/b": b""}, tmp_path)
    (tmp_path / "shared/notes").write_bytes(b"mine")
    folder.write({"index.html": b"2", "new/a": b""}, tmp_path)
    assert files_in(tmp_path) == {"CNAME", "index.html", "new", "new/a", "shared", "shared/notes"}
    assert (tmp_path / "index.html").read_bytes() == b"2"


def test_a_build_changes_nothing_if_someone_elses_file_is_in_the_way(tmp_path):
    (tmp_path / "index.html").write_bytes(b"mine")
    with pytest.raises(GameError, match=r"index\.html"):
        folder.write({"a": b"", "index.html": b""}, tmp_path)
    assert [(it.name, it.read_bytes()) for it in tmp_path.iterdir()] == [("index.html", b"mine")]


def test_the_lock_file_pins_the_runtime_and_names_no_registry():
    lock = (runtime.HERE / "npm/package-lock.json").read_text(encoding="utf-8")
    assert json.loads(lock)["packages"]["node_modules/pyodide"]["version"] == runtime.VERSION
    assert "://" not in lock


@long
def test_trimming_keeps_late_imports_and_named_codecs(hosted_runtime, tmp_path, monkeypatch):
    pyodide = runtime.pyodide_folder(print)
    monkeypatch.setattr(cache, "folder", lambda: tmp_path)
    source = b"def late(text):\n    from html import escape\n    return text.encode('EUC-KR')\n"
    sources = runtime.game_sources() | {"game/late.py": source, "game/problems/new.py": b""}
    archives = unzipped(runtime.compiled(sources, pyodide, print))
    names = runtime.FIRST, runtime.REST, runtime.RARE
    first, rest, rare = (unzipped(archives[name]).keys() for name in names)
    assert {"game/late.pyc", "html/entities.pyc", "encodings/euc_kr.pyc"} <= rest
    assert {"game/problems/new.pyc", "charset_normalizer/api.pyc"} <= rest - first
    assert "encodings/big5.pyc" not in first | rest | rare
    assert "_pylong.pyc" in rare
    assert "game/screens/menu.pyc" in first - rest
