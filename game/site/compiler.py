"""Clang for the browser, which the page fetches only to check C or C++."""

import gzip
import io
import re
import tarfile
from pathlib import Path
from string import Template

from game.core.message import say
from game.site import npm
from game.site.cache import contents, made_once
from game.site.parts import unzipped, zipped

PROJECT = Path(__file__).resolve().with_name("clang")
PACKAGE = "@yowasp/clang"
VERSION = npm.pinned_version(PROJECT, PACKAGE)
RESOURCES = "llvm-resources.tar"
# Headers for other processors and for C++03, and libraries that no solution links.
UNUSED = re.compile(
    r"share\b|include/(\w*intrin\w*\.h|opencl|altivec|hexagon|hvx|hlsl|__clang_|sanitizer"
    r"|\w+_wrappers|c\+\+/v1/__cxx03)|.*\.(so|profile\.a)$"
)


def files(tell: npm.Tell) -> dict[str, bytes]:
    """Each is gzipped, since hosts do not compress files so large."""

    def make(_: Path) -> bytes:
        tell(say("web.installing_compiler"))
        return zipped(packed(npm.install(PROJECT) / PACKAGE / "gen"))

    recipe = contents(PROJECT / "package-lock.json", Path(__file__))
    return unzipped(made_once("clang", recipe, make))


def notice() -> str:
    text = (PROJECT / "notice.txt").read_text(encoding="utf-8")
    return "\n\n" + Template(text).substitute(version=VERSION)


def packed(folder: Path) -> dict[str, bytes]:
    found = contents(*sorted(folder.iterdir()))
    found[RESOURCES] = trimmed(found[RESOURCES])
    return {name: gzip.compress(it, compresslevel=6, mtime=0) for name, it in found.items()}


def trimmed(resources: bytes) -> bytes:
    """Entries are copied whole: the compiler cannot read folders as `tarfile` writes them."""
    with tarfile.open(fileobj=io.BytesIO(resources)) as archive:
        members = archive.getmembers()
    ends = [*(member.offset for member in members[1:]), len(resources)]
    entries = zip(members, ends, strict=True)
    kept = (resources[it.offset : end] for it, end in entries if not UNUSED.match(it.name))
    return b"".join(kept) + bytes(2 * tarfile.BLOCKSIZE)
