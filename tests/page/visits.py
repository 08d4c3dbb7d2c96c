"""Opens pages, and keeps a list of what went wrong in them."""

from urllib.parse import urlsplit

from tests.page.browsers import serving

PATIENCE_MS = 60_000  # only a failing test waits this long
SETTLED = "body:not([data-state=loading])"
CACHED = "navigator.serviceWorker.controller?.state === 'activated'"
KEPT_FILES = """async () => {
    const names = await caches.keys();
    const kept = await Promise.all(names.map(async name => (await caches.open(name)).keys()));
    return kept.flat().map(request => request.url);
}"""


class Visits:
    def __init__(self, browser, stack):
        self.browser, self.stack = browser, stack
        self.faults = []

    def serve(self, site, path="", board=None):
        files = {path + name: content for name, content in site.items()}
        return self.stack.enter_context(serving(files, board))

    def new_page(self, url, size=(1280, 720), touch=False, locale="en-US", script="", **options):
        """A blank page in a new profile, which may ask only the host of `url` for anything."""
        viewport = {"width": size[0], "height": size[1]}
        context = self.browser.new_context(
            viewport=viewport, has_touch=touch, is_mobile=touch, locale=locale, **options
        )
        self.stack.callback(context.close)
        context.set_default_timeout(PATIENCE_MS)
        if script:
            context.add_init_script(script)

        def note_request(request):
            if urlsplit(request.url).netloc not in ("", urlsplit(url).netloc):
                self.faults.append(f"request to another host: {request.url}")

        def note_message(message):
            if message.type == "error":
                self.faults.append(f"console error: {message.text}")

        context.on("request", note_request)
        context.on("console", note_message)
        context.on("weberror", lambda event: self.faults.append(f"uncaught: {event.error}"))
        return context.new_page()

    def open(self, url, **options):
        page = self.new_page(url, **options)
        page.goto(url)
        return ready(page)

    def take_faults(self):
        faults, self.faults = self.faults, []
        return faults


def ready(page):
    """Waits for the game to start, as after `page.reload()`."""
    state = page.wait_for_selector(SETTLED, state="attached").get_attribute("data-state")
    assert state == "ready", page.get_by_role("status").text_content()
    return page
