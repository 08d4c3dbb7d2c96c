"""Measures the page: `python -m benchmarks.page [start] [size] [idle] [frames] [figure]`.

Needs npm, and Chromium, Chrome or Edge. Every start is cold: a new browser, with an empty profile.
"""

import argparse
import gzip
import json
from contextlib import closing, contextmanager
from statistics import median, quantiles

from playwright.sync_api import sync_playwright

from benchmarks.boards import full_aquarium, long_sea
from game.cli.console import complain
from game.site import runtime
from game.site.build import build
from tests.game.boards import crowded_tank
from tests.page.browsers import launch, serving

ROUNDS = 5
IDLE_AFTER_SECONDS = 30
WATCH_SECONDS = 10
READY = "body[data-state=ready]"
STOCK_PAGE = b"""<!doctype html><body><script type="module">
import { loadPyodide } from "./stock/pyodide.mjs";
await loadPyodide();
document.body.dataset.state = "ready";
</script>"""
STOPWATCH = """
new MutationObserver(() => {
  if (document.body.dataset.state === "ready") window.readyAt ??= performance.now();
}).observe(document, { subtree: true, attributeFilter: ["data-state"] });
"""
FIRST_FIGURE = "document.body.textContent.includes('Best found') && performance.now()"
FIRST_PICTURE = "performance.getEntriesByName('first-contentful-paint')[0]?.startTime"


@contextmanager
def cold_page(playwright, url):
    with closing(launch(playwright)) as browser:
        page = browser.new_page(viewport={"width": 1280, "height": 720}, locale="en-US")
        page.add_init_script(STOPWATCH)
        page.wait_for_timeout(1000)  # the browser's own start is not the page's
        page.goto(url, wait_until="commit")
        page.wait_for_selector(READY, state="attached", timeout=120_000)
        yield page


def metric(session, name):
    metrics = session.send("Performance.getMetrics")["metrics"]
    return next(metric["value"] for metric in metrics if metric["name"] == name)


def watch(page):
    """The main thread's processor time, in milliseconds, for each frame and for each timer.

    The page builds and paints in its animation callback, and thinks in a timer's.
    """
    browser = page.context.browser
    browser.start_tracing(page=page, categories=["devtools.timeline"])
    page.wait_for_timeout(WATCH_SECONDS * 1000)
    events = json.loads(browser.stop_tracing())["traceEvents"]
    return [
        [event["tdur"] / 1000 for event in events if event["name"] == name and "tdur" in event]
        for name in ("FireAnimationFrame", "TimerFire")
    ]


def start(playwright, site, url):
    stock = {
        f"stock/{it.name}": it.read_bytes() for it in runtime.pyodide_folder(complain).iterdir()
    }
    ours, theirs, pictures = [], [], []
    with serving(stock | {"index.html": STOCK_PAGE}) as server:
        for _ in range(ROUNDS):
            with cold_page(playwright, server.url) as page:
                theirs.append(page.evaluate("readyAt"))
            with cold_page(playwright, url) as page:
                ours.append(page.evaluate("readyAt"))
                pictures.append(page.wait_for_function(FIRST_PICTURE).json_value())
    ratios = sorted(our / their for our, their in zip(ours, theirs, strict=True))
    print(
        f"cold start: {median(ours):.0f} ms, stock Pyodide {median(theirs):.0f} ms;"
        f" ratio {median(ratios):.2f} ({ratios[0]:.2f} to {ratios[-1]:.2f}, {ROUNDS} pairs);"
        f" first picture {median(pictures):.0f} ms"
    )


def size(playwright, site, url):
    total = sum(len(gzip.compress(content, 6)) for content in site.values())
    print(f"download: {total / 1e6:.2f} MB gzipped, {len(site)} files")


def idle(playwright, site, url):
    with cold_page(playwright, url) as page:
        page.wait_for_timeout(IDLE_AFTER_SECONDS * 1000)
        drawn, timers = watch(page)
        session = page.context.new_cdp_session(page)
        session.send("Performance.enable")
        before = metric(session, "ProcessTime")
        page.wait_for_timeout(WATCH_SECONDS * 1000)
        seconds = metric(session, "ProcessTime") - before
    print(
        f"left alone for {IDLE_AFTER_SECONDS} s: {len(drawn)} frames and {len(timers)} timers"
        f" in the next {WATCH_SECONDS} s; the tab used {seconds / WATCH_SECONDS:.2%} of a core"
    )


def frames(playwright, site, url):
    for name, board in {"full 20×20 aquarium": full_aquarium().encode(), "sea": long_sea()}.items():
        with cold_page(playwright, url) as page:
            file = {"name": "board.txt", "mimeType": "text/plain", "buffer": board}
            page.set_input_files("input[type=file]", file)
            page.get_by_role("button", name="Auto-play").click()
            drawn, thought = watch(page)
        print(
            f"auto-play, {name}: {len(drawn) / WATCH_SECONDS:.0f} frames a second;"
            f" build and paint {median(drawn):.1f} ms median,"
            f" {quantiles(drawn, n=20)[-1]:.1f} ms at the 95th percentile,"
            f" {max(drawn):.1f} ms longest; longest thought {max(thought, default=0):.1f} ms"
        )


def figure(playwright, site, url):
    for side in 20, 64:
        with cold_page(playwright, url) as page:
            page.wait_for_timeout(2000)
            board = crowded_tank(side).encode()
            file = {"name": "board.txt", "mimeType": "text/plain", "buffer": board}
            page.set_input_files("input[type=file]", file)
            began = page.evaluate("performance.now()")
            shown = page.wait_for_function(FIRST_FIGURE).json_value()
        print(f"a best figure on a crowded {side}×{side}: {(shown - began) / 1000:.2f} s")


def main():
    measures = {measure.__name__: measure for measure in (start, size, idle, frames, figure)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", help=f"any of: {', '.join(measures)}")
    chosen = [measures[name] for name in parser.parse_args().names or measures]
    site = build(runtime.self_hosted(complain))
    with serving(site) as server, sync_playwright() as playwright:
        for measure in chosen:
            measure(playwright, site, server.url)


if __name__ == "__main__":
    main()
