from datetime import date

import pytest

from game.boards.level import MAX_BYTES

pytestmark = pytest.mark.xdist_group("probe")

TRANSFER = """([kind, size]) => {
    const data = new DataTransfer();
    if (size) data.items.add(new File([new Uint8Array(size)], "zeros.txt"));
    else data.setData("text/plain", "2\\n9 1");
    const options = { bubbles: true, cancelable: true, dataTransfer: data, clipboardData: data };
    const Event = kind === "drop" ? DragEvent : ClipboardEvent;
    return !document.body.dispatchEvent(new Event(kind, options));
}"""


def on_a_key(probe, request):
    """Makes a request as the game does: while it handles the player's input."""
    probe.ask(f"app.set(on_key=lambda: host.{request})")
    probe.page.keyboard.press("k")


def test_the_chooser_gives_a_files_bytes_and_again_for_the_same_file(probe, tmp_path):
    file = tmp_path / "수조.txt"
    file.write_bytes(b"\xff\xfe2")
    for _ in range(2):
        with probe.page.expect_file_chooser() as chooser:
            on_a_key(probe, "choose_file()")
        chooser.value.set_files(file)
        assert probe.wait_for("Open") == [["Open", [3, "fffe32"], "수조.txt", False]]


@pytest.mark.parametrize("kind", ["drop", "paste"])
def test_text_and_files_are_dropped_and_pasted_and_a_huge_one_is_cut_short(probe, kind):
    assert probe.page.evaluate(TRANSFER, [kind, 0])
    assert probe.wait_for("Open") == [["Open", "2\n9 1", "", False]]
    assert probe.page.evaluate(TRANSFER, [kind, MAX_BYTES + 1000])
    probe.page.wait_for_function("probe('len(app.events)') > 0")
    assert probe.events()[0][1][0] == MAX_BYTES + 1


def test_copy_then_paste_by_request_and_by_shortcut(probe):
    on_a_key(probe, "copy('상어 1')")
    on_a_key(probe, "paste()")
    assert probe.wait_for("Open") == [["Open", "상어 1", "", False]]
    probe.page.keyboard.press("ControlOrMeta+v")
    assert probe.wait_for("Open") == [["Open", "상어 1", "", False]]


def test_a_refused_clipboard_is_reported(probe):
    probe.page.evaluate(
        """() => {
            const { clipboard } = navigator;
            clipboard.readText = clipboard.writeText = () => Promise.reject(new Error());
            document.execCommand = () => false;
            window.restore = () => {
                delete clipboard.readText;
                delete clipboard.writeText;
                delete document.execCommand;
            };
        }"""
    )
    on_a_key(probe, "copy('1')")
    on_a_key(probe, "paste()")
    probe.page.wait_for_function("probe('repr(app.events)').includes('NoClipboard')")
    notice, refusal = probe.events("Notice", "NoClipboard")
    probe.page.evaluate("restore()")
    assert (notice[1][0], refusal) == ("page.copy_failed", ["NoClipboard"])


def test_a_saved_file_is_downloaded(probe):
    with probe.page.expect_download() as download:
        on_a_key(probe, r"save_file('sea.txt', '# title: 바다\n')")
    assert download.value.suggested_filename == "sea.txt"
    assert download.value.path().read_bytes() == "# title: 바다\n".encode()


def test_storage_keeps_text_and_a_full_one_is_an_os_error(probe):
    assert probe.ask("host.storage.read('never written')") is None
    probe.ask("host.storage.write('save', '상어')")
    with pytest.raises(Exception, match=r"\nOSError: .*Quota"):
        probe.ask("host.storage.write('save', 'x' * 12_000_000)")
    assert probe.ask("host.storage.read('save')") == "상어"
    assert probe.page.evaluate("localStorage['shark-school/save']") == "상어"


def test_another_tabs_save_and_a_changed_preference_wake_the_game(probe):
    probe.do("app.show(title='Wakeful')")
    probe.events()
    with probe.page.context.new_page() as other:
        other.route("**/other", lambda route: route.fulfill(content_type="text/html", body=""))
        other.goto(f"{probe.page.url}other")
        other.evaluate("localStorage['shark-school/save'] = 'newer'")
    assert probe.wait_for("Wake")
    assert not probe.ask("host.prefers_reduced_motion()")
    probe.page.emulate_media(reduced_motion="reduce")
    assert probe.wait_for("Wake")
    assert probe.ask("host.prefers_reduced_motion()")


def test_the_host_knows_the_day_the_language_and_the_bundle(probe):
    days = {date.today().isoformat()}
    assert probe.ask("host.today()") in days | {date.today().isoformat()}
    assert probe.ask("[host.language(), host.public_address()]") == ["en", ""]
    assert "page.json" in probe.ask("host.bundle.names('assets/text/ko')")
    assert "상어" in probe.ask("host.bundle.read('assets/text/ko/page.json')")


def test_an_unexpected_error_is_logged_with_modules_that_start_up_postponed(probe, probe_visit):
    probe.ask("host.report(ValueError('a bug'))")
    assert probe_visit[0].take_faults() == ["console error: ValueError: a bug\n"]


def test_a_sound_is_played_and_an_unknown_one_is_no_error(probe):
    probe.page.evaluate(
        "() => { AudioBufferSourceNode.prototype.start = function () { window.heard = this } }"
    )
    on_a_key(probe, "play_sound('no such sound') or host.play_sound('bite')")
    assert probe.page.evaluate("heard.buffer.duration") > 0


def test_steps_are_entries_that_back_and_forward_bring_to_the_game(probe):
    page = probe.page
    for trail in "'a'", "'a', 'b/2'":
        probe.do(f"app.go({trail})")
    assert page.url.endswith("/#b/2")
    page.go_back()
    assert probe.wait_for("Visit") == [["Visit", "a", ["", "a"]]]
    page.go_forward()
    assert probe.wait_for("Visit") == [["Visit", "b/2", ["", "a", "b/2"]]]


def test_the_games_own_back_and_its_corrections_add_no_entry(probe):
    page = probe.page
    probe.do("app.go('c')")
    probe.do("app.go('c', 'd')")
    entries = page.evaluate("history.length")
    probe.do("app.show(trail=['', 'c', 'e'])")
    assert page.url.endswith("#e")
    probe.do("app.go('c')")
    page.wait_for_url("**/#c")
    assert (page.evaluate("history.length"), probe.events("Visit")) == (entries, [])


def test_a_typed_fragment_is_visited_once(probe):
    probe.page.evaluate("location.hash = 'code'")
    assert probe.events() == [["Visit", "code", []]]
    assert probe.page.url.endswith("#code")


def test_a_field_keeps_its_keys_and_its_paste_to_itself(probe):
    probe.do("app.show(elements=[button('Title', role='textbox', text='상')])")
    field = probe.page.get_by_role("textbox", name="Title")
    field.click()
    probe.page.evaluate("navigator.clipboard.writeText('어')")
    for key in "End", "m", "ControlOrMeta+v", "Escape":
        probe.page.keyboard.press(key)
    assert probe.events("Activate", "Key", "Open") == [
        ["Activate", "title", "상m"],
        ["Activate", "title", "상m어"],
        ["Key", "escape", False, False],
    ]
