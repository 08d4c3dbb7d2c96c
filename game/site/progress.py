"""A copy of each browser's progress, which `sharks web` hands from one port to the next.

A browser keeps each port's storage apart but shares cookies between ports, so a cookie says which
copy is whose. The first line of a copy names the storage that it came from, and the rest is
exported progress. `page/ports.js` is the other end.
"""

import re
import secrets

from game.engine.saves.storage import Storage
from game.site.cache import fingerprint

COOKIE = "shark-school"
COOKIE_SECONDS = 400 * 24 * 3600  # the most that browsers allow, and each visit renews it


def browser_of(cookies: str) -> str:
    found = re.search(rf"\b{COOKIE}=([0-9a-f]{{32}})\b", cookies)
    return found[1] if found else secrets.token_hex(16)


def cookie_for(browser: str) -> str:
    return (
        f"{COOKIE}={browser}; Path=/progress; Max-Age={COOKIE_SECONDS}; HttpOnly; SameSite=Strict"
    )


def version_of(copy: str) -> str:
    return f'"{fingerprint({"copy": copy.encode(errors="replace")})}"'


def exchange(copies: Storage, browser: str, offered: str, imported: str) -> str | None:
    """Keeps what is offered, or else gives the copy that the page must first import."""
    name = f"{browser}.txt"
    with copies.lock():
        kept = copies.read(name)
        if kept and source_of(kept) != source_of(offered) and version_of(kept) != imported:
            return kept
        copies.write(name, offered)
    return None


def source_of(copy: str) -> str:
    return copy.partition("\n")[0]
