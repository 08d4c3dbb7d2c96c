"""The built site as a whole: how it starts, fails, and is cached."""

import gzip

import pytest
from playwright.sync_api import expect

from game.puzzles import PUZZLES
from game.site import runtime
from game.site.build import build
from game.site.parts import unzipped
from game.site.server import TYPES, BoardFile
from tests.page.browsers import PUBLIC_HOST
from tests.page.probing import Probe, with_probe
from tests.page.visits import CACHED, KEPT_FILES, PATIENCE_MS, SETTLED, ready
from tests.shared import long

DECODED = """str(__import__("charset_normalizer").from_bytes(
    "상어".encode("cp949"), cp_isolation=["utf_8", "utf_16", "cp949", "cp1252"]
).best())"""
NOTE_DOWNLOADS = """new MutationObserver(() => {
    window.beforeReady ??= performance.getEntriesByType("resource").map(it => it.name);
}).observe(document, { subtree: true, attributeFilter: ["data-state"] });"""


def test_a_plain_host_a_sub_path_a_link_and_leaving_by_back(visits, probe_site, monkeypatch):
    monkeypatch.delitem(TYPES, ".wasm")
    address = visits.serve(probe_site, "a/b/").url.replace("127.0.0.1", PUBLIC_HOST) + "a/b/"
    page = visits.open(f"{address}#code", size=(390, 844), touch=True, locale="ko-KR")
    probe = Probe(page)
    assert probe.events() == [["Resize", 390, 844], ["Visit", "code", []]]
    page.reload()
    assert Probe(ready(page)).events("Visit") == [["Visit", "code", ["", "code"]]]
    assert probe.ask("[host.public_address(), host.language()]") == [address, "ko"]
    page.go_back()
    assert page.url == "about:blank"


@long
def test_a_new_build_replaces_the_cached_one_and_works_offline_without_the_board(
    visits, probe_runtime
):
    def opened():
        return [event[2] for event in Probe(ready(page)).events("Open")]

    server = visits.serve(
        build(probe_runtime, board=True), board=BoardFile("첫째.txt", lambda: b"1")
    )
    page = visits.open(server.url)
    assert opened() == ["첫째.txt"]
    page.wait_for_function(CACHED)
    old_files = page.evaluate(KEPT_FILES)

    page.reload()
    assert opened() == []  # the same board again would take the player from where they are

    changed = probe_runtime._replace(archive=gzip.decompress(probe_runtime.archive))  # as hosts do
    server.site = build(changed, "https://example.org/sharks/", board=True)
    server.board = BoardFile("second.txt", lambda: b"2")
    page.reload()
    assert opened() == ["second.txt"]
    old_archive = next(url for url in old_files if url.endswith("python.bin"))
    for _ in range(PATIENCE_MS // 50):
        if old_archive not in page.evaluate(KEPT_FILES):
            break
        page.wait_for_timeout(50)
    assert old_archive not in page.evaluate(KEPT_FILES)
    page.wait_for_function(CACHED)

    server.shutdown()
    server.server_close()
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    page.goto(server.url + "?offline")
    assert opened() == []
    assert Probe(page).ask("host.public_address()") == "https://example.org/sharks/"


@long
def test_with_no_npm_the_page_takes_the_same_pyodide_from_its_cdn(visits, hosted_runtime):
    pyodide = runtime.pyodide_folder(print)
    url = visits.serve(build(with_probe(runtime.from_cdn()))).url
    page = visits.new_page(url, service_workers="block")

    def answer(route):
        file = pyodide / route.request.url.removeprefix(runtime.CDN)
        content_type = TYPES.get(file.suffix, "application/zip")
        headers = {"Access-Control-Allow-Origin": "*", "Content-Type": content_type}
        route.fulfill(body=file.read_bytes(), headers=headers)

    page.route(f"{runtime.CDN}*", answer)
    page.goto(url)
    assert Probe(ready(page)).events() == [["Resize", 1280, 720], ["Visit", "", []]]
    asked = {fault.removeprefix("request to another host: ") for fault in visits.take_faults()}
    assert asked == set(runtime.from_cdn().downloads())
    assert Probe(page).ask(DECODED) == "상어"


def test_charset_normalizer_comes_after_the_menu(probe, hosted_runtime):
    for built in hosted_runtime, runtime.from_cdn():
        assert "charset_normalizer.api" in built.parts["library"].modules
        assert not any(
            "charset_normalizer" in it for it in unzipped(gzip.decompress(built.archive))
        )
    assert probe.ask(DECODED) == "상어"


@pytest.mark.parametrize("lost", ["boot.js", "python.bin", "pyodide.asm.wasm"])
def test_a_lost_file_gives_an_error_that_says_what_to_do(visits, site, lost):
    url = visits.serve({name: it for name, it in site.items() if not name.endswith(lost)}).url
    page = visits.new_page(url, locale="ko-KR")
    page.goto(url)
    assert page.wait_for_selector(SETTLED).get_attribute("data-state") == "error"
    status = page.get_by_role("status").text_content()
    assert "새로 고쳐" in status
    assert "reload" not in status
    page.close()
    assert any("404" in fault for fault in visits.take_faults())


def test_loading_shows_a_picture_and_progress(visits, site):
    url = visits.serve(site).url
    page = visits.new_page(url)
    page.route("**/pyodide.asm.wasm", lambda route: None)  # it never arrives
    page.goto(url, wait_until="commit")
    expect(page.get_by_role("progressbar", name="Loading the game")).to_be_visible()
    page.wait_for_function("document.querySelector('progress').value > 0.05")
    assert page.evaluate("document.querySelector('#curtain img').naturalWidth") > 0
    assert page.locator("body").get_attribute("data-state") == "loading"


def test_the_menu_needs_no_part_and_little_download(visits, site):
    url = visits.serve(site).url
    page = visits.new_page(url, service_workers="block", script=NOTE_DOWNLOADS)
    page.goto(url)
    asked = {it.removeprefix(url) for it in ready(page).evaluate("beforeReady")}
    assert [name for name in asked if "/python/" in name] == []
    assert any(name.endswith(runtime.WASM) for name in asked)
    for kind in PUZZLES:  # and with what a link to a level adds
        parts = tuple(f"/python/{part}.bin" for part in ("game", "library", kind))
        needed = {name for name in site if name in asked or name.endswith(parts)} | {"index.html"}
        assert sum(len(gzip.compress(site[name], 6)) for name in needed) < 5.2e6


@long
def test_a_part_that_is_late_is_fetched_at_once_and_one_that_is_lost_is_tried_again(visits, site):
    server = visits.serve({name: it for name, it in site.items() if "/python/editor" not in name})
    page = visits.open(server.url, service_workers="block")
    page.evaluate("location.hash = 'editor/teen'")
    expect(page.get_by_role("status")).to_contain_text("could not be downloaded")
    assert any("404" in fault for fault in visits.take_faults())
    server.site = site
    page.evaluate("location.hash = 'editor/teen'")
    expect(page.get_by_role("button", name="Title and note")).to_be_attached()


def test_the_page_can_be_installed_and_previewed_under_a_sub_path(visits, probe_runtime):
    site = build(probe_runtime, "https://example.org/a/b")
    address = visits.serve(site, "a/b/").url + "a/b/"
    page = visits.open(address)
    browser = page.context.new_cdp_session(page)
    assert browser.send("Page.getAppManifest")["manifest"]["startUrl"] == address
    errors = browser.send("Page.getInstallabilityErrors")["installabilityErrors"]
    assert {it["errorId"] for it in errors} <= {"in-incognito"}
    assert (
        page.get_attribute("[property='og:image']", "content") == "https://example.org/a/b/icon.png"
    )
    assert page.request.get(f"{address}icon.png").headers["content-type"] == "image/png"
