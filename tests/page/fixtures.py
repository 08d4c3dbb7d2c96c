"""Fixtures for tests in a real browser. A test that uses one is marked `browser`.

`open_game(...)` gives a Playwright page on the built site, ready to play. The test fails if that
page logs an error or asks another host for anything.
"""

import os
from contextlib import ExitStack
from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright

from game.cli import main
from game.site import npm, runtime
from game.site.build import build
from tests.page.browsers import NO_BROWSER, find_browser, launch
from tests.page.probing import Probe, with_probe, with_test_art
from tests.page.visits import PATIENCE_MS, Visits


def pytest_configure(config):
    config.addinivalue_line("markers", "browser: runs in Chromium, Chrome or Edge")


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    for item in items:
        if "browser" in getattr(item, "fixturenames", ()):
            item.add_marker(pytest.mark.browser)


def missing(reason):
    if os.environ.get("CI"):
        pytest.fail(reason, pytrace=False)
    pytest.skip(reason)


@pytest.fixture(scope="session")
def browser():
    if not find_browser():
        missing(NO_BROWSER)
    expect.set_options(timeout=PATIENCE_MS)
    with sync_playwright() as playwright:
        browser = launch(playwright)
        yield browser
        browser.close()


@pytest.fixture(scope="session")
def hosted_runtime():
    if not npm.available():
        missing("no npm, which builds the site: install Node.js")
    return runtime.self_hosted(print)


@pytest.fixture(scope="session")
def site(hosted_runtime):
    return build(hosted_runtime)


@pytest.fixture(scope="session")
def cpp_site(hosted_runtime, tmp_path_factory):
    folder = tmp_path_factory.mktemp("site")
    assert main(["web", "--without-java", "--build", str(folder)]) == 0
    files = (file for file in folder.rglob("*") if file.is_file())
    return {file.relative_to(folder).as_posix(): file.read_bytes() for file in files}


@pytest.fixture(scope="session")
def probe_runtime(hosted_runtime):
    return with_probe(hosted_runtime)


@pytest.fixture(scope="session")
def probe_site(probe_runtime):
    return with_test_art(build(probe_runtime))


@pytest.fixture
def visits(browser):
    with ExitStack() as stack:
        visits = Visits(browser, stack)
        yield visits
        assert visits.take_faults() == []


@pytest.fixture
def open_game(visits, site):
    """`path` is a folder such as "a/b/"; `script` runs before the page's own.

    Other options are `size`, `touch`, `locale`, and those of Playwright's `new_context`. The
    service worker is left out unless asked for, since filling its cache takes time.
    """

    def open_game(path="", fragment="", service_workers="block", **options):
        url = visits.serve(site, path).url + path + (fragment and f"#{fragment}")
        return visits.open(url, service_workers=service_workers, **options)

    return open_game


@pytest.fixture(scope="session")
def probe_visit(browser, probe_site):
    with ExitStack() as stack:
        visits = Visits(browser, stack)
        page = visits.open(
            visits.serve(probe_site).url,
            size=(400, 300),
            service_workers="block",
            permissions=["clipboard-read", "clipboard-write"],
        )
        yield visits, Probe(page)


@pytest.fixture
def probe(probe_visit):
    """One page for many tests, since starting Python is most of a test's time."""
    visits, probe = probe_visit
    probe.page.evaluate("document.querySelector('main').focus()")
    probe.do("app.reset()")
    probe.events()
    yield probe
    assert visits.take_faults() == []


@pytest.fixture(scope="session")
def axe(hosted_runtime):
    """`axe(page)` lists the violations that axe-core finds."""
    modules = npm.install(Path(__file__).with_name("npm"), lambda _: None)
    source = (modules / "axe-core/axe.min.js").read_text(encoding="utf-8")

    def violations(page):
        if not page.evaluate("'axe' in window"):
            page.add_script_tag(content=source)
        found = page.evaluate("async () => (await axe.run()).violations")
        return [f"{it['id']}: {node['html']}" for it in found for node in it["nodes"]]

    return violations
