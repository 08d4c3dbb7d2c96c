"""Progress goes between the window and the page, and players hear when it is at risk."""

import re

import pytest
from playwright.sync_api import expect

from tests.game.boards import BEST_JUMPS, SEA, TANK
from tests.game.hands import PageHands
from tests.game.headless import Headless, on
from tests.page.browsers import PUBLIC_HOST
from tests.page.visits import ready
from tests.shared import long

AS_SAFARI = "Object.defineProperty(navigator, 'vendor', { value: 'Apple Computer, Inc.' })"


@pytest.mark.browser
@long
def test_progress_goes_from_the_window_to_the_page_and_back(hands_on, tmp_path):
    window, page = hands_on("window", (1280, 720)), hands_on("page", (390, 844), touch=True)
    window.click("Play")
    window.hears("Best possible")
    window.press("1", "1")
    window.hears("3 stars")
    window.press("escape", "escape")
    for name in "More", "Settings", "Export or import progress", "Export to the clipboard":
        window.click(name)

    page.load(TANK)
    page.hears("Your move")
    page.press("1")
    page.page.evaluate("() => { navigator.storage.persist = async () => (window.asked = true) }")
    page.paste(window.clipboard())
    page.hears("Progress imported, with 3 new stars.")
    page.page.evaluate("location.hash = 'progress'")
    page.page.wait_for_function("window.asked")  # now that there is something to keep
    with page.page.expect_download() as download:
        page.click("Export to a file")
    download.value.save_as(file := tmp_path / download.value.suggested_filename)
    assert file.name == "shark-school-progress.json"

    window.driver.drop(file)
    window.hears("Progress imported, with 0 new stars.")
    window.reopen()
    window.hears("Time: 1.", "Best possible: 10.")


def test_an_import_reaches_the_game_that_is_open():
    theirs, ours = on(SEA), on(SEA)
    theirs.press(BEST_JUMPS[0])
    score = theirs.figure()
    assert ours.figure() != score
    theirs.visit("progress")
    theirs.use("backup.save")
    ours.load(theirs.host.saved[1].encode())
    assert ours.figure() == score


@pytest.mark.parametrize(("risk", "words"), [("week", "seven days"), ("closing", "when it closes")])
def test_a_risk_is_told_once_and_only_when_there_is_something_to_lose(risk, words):
    game, told = Headless(reduced_motion=True), []
    game.host.risk = risk
    for column in range(1, 6):
        game.load(f"6\n9{' 0' * (column - 1)} 1{' 0' * (5 - column)}\n" + "0 0 0 0 0 0\n" * 5)
        told.append((game.host.asked_to_keep, words in game.frame.status))
        game.press("1")
        game.run(1)
    assert told == [(False, False), (True, False), (True, False), (True, True), (True, False)]
    game.visit("progress")
    assert any(words in it for it in game.frame.reading)


@long
def test_in_a_frame_that_may_not_read_the_clipboard_there_is_a_field(visits, site):
    server = visits.serve(site)
    server.site["host.html"] = f'<iframe src="{server.url}#open" width=380 height=800>'.encode()
    outer = server.url.replace("127.0.0.1", PUBLIC_HOST) + "host.html"
    page = visits.new_page(
        server.url, size=(420, 844), touch=True, service_workers="block", script=AS_SAFARI
    )
    page.goto(outer)
    frame = ready(page.frames[1])
    frame.get_by_role("button", name="Paste a board or a code").tap()
    field = frame.get_by_role("textbox", name="Pasted text")
    page.wait_for_timeout(600)  # or it could be half of a double tap
    field.tap()
    page.keyboard.insert_text(f"# title: Typed\n{TANK.strip()}")
    page.keyboard.press("Enter")
    frame.get_by_role("button", name="Open", exact=True).tap()
    expect(frame.get_by_role("heading")).to_contain_text("Typed")
    frame.evaluate("location.hash = 'progress'")
    expect(frame.locator("#reading")).to_contain_text("deletes your progress when it closes")
    assert all(
        re.search("host.html|clipboard|favicon|404", it, re.IGNORECASE)
        for it in visits.take_faults()
    )


REFUSE = """() => {
    const { setItem } = Storage.prototype;
    window.allow = () => void (Storage.prototype.setItem = setItem);
    Storage.prototype.setItem = () => { throw new DOMException('', 'QuotaExceededError') };
}"""


@pytest.mark.parametrize("closing", [False, True], ids=["left open", "closed at once"])
@pytest.mark.page_in_ci
def test_stars_that_storage_refused_are_saved_once_it_allows(desk, closing, tmp_path):
    desk.press("m")  # so that there is a save
    desk.click("Play")
    desk.hears("Best possible")
    in_page, saves = isinstance(desk, PageHands), [*tmp_path.glob("data/*.json")]
    if in_page:
        desk.page.evaluate(REFUSE)
    for file in saves:
        file.chmod(0o444)
    desk.press("1", "1")
    desk.hears("3 stars", "cannot be saved now")
    if in_page:
        desk.page.evaluate("allow()")
    for file in saves:
        file.chmod(0o644)
    if not closing:
        desk.hears("Saving works again")
        assert "cannot be saved" not in desk.status()
    desk.reopen("More", "Settings")
    if in_page:
        stored = desk.page.evaluate("localStorage['shark-school/progress.json']")
    else:
        stored = (tmp_path / "data/progress.json").read_text(encoding="utf-8")
    assert '"stars":3' in stored
