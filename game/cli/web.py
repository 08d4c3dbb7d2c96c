"""`sharks web`: builds the static site, and serves it or writes it to a folder."""

import os
import re
import threading
import webbrowser
from argparse import ArgumentParser, Namespace
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from game.cli.console import complain
from game.cli.source import STANDARD_INPUT, read_pack, read_source
from game.cli.streams import delivered
from game.core.message import GameError, say
from game.desktop.storage import FolderStorage, user_storage
from game.site import compiler, folder, jvm, npm, runtime
from game.site.build import Site, build
from game.site.server import BoardFile, Server

PORT = 19236  # never to change: a browser keeps saved progress by address
PORTS = range(65536)


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", nargs="?", help="help.file")
    parser.add_argument("--port", metavar="N", type=int, help="help.web.port")
    parser.add_argument("--no-open", action="store_true", help="help.web.no_open")
    parser.add_argument("--build", metavar="DIR", type=Path, help="help.web.build")
    cpp, java = parser.add_mutually_exclusive_group(), parser.add_mutually_exclusive_group()
    cpp.add_argument("--with-cpp", action="store_true", help="help.web.with_cpp")
    cpp.add_argument("--without-cpp", action="store_true", help="help.web.without_cpp")
    java.add_argument("--with-java", action="store_true", help="help.web.with_java")
    java.add_argument("--without-java", action="store_true", help="help.web.without_java")


def run(options: Namespace) -> int:
    try:
        if options.build is None:
            serve(options)
        elif options.file is None and options.port is None:
            folder.write(make_site(options), options.build)
        else:
            raise GameError(say("web.build_alone"))
    except OSError as error:
        raise GameError(say("web.cannot_write", cause=str(error))) from error
    return 0


def serve(options: Namespace) -> None:
    port = PORT if options.port is None else options.port
    if port not in PORTS:
        raise GameError(say("web.bad_port", port=port))
    board = None if options.file is None else board_from(options.file)
    copies = FolderStorage(user_storage().folder / "web")
    with Server(port, board, copies) as server:  # before the build, to tell of a busy port at once
        server.site = make_site(options)
        with suppress(KeyboardInterrupt):
            complain(say("web.serving"))
            if not delivered(server.url):
                raise GameError(say("web.no_address"))
            if not options.no_open:
                # With some browsers, `open` returns only when they exit.
                threading.Thread(target=webbrowser.open, args=[server.url], daemon=True).start()
            server.serve_forever()


def board_from(file: str) -> BoardFile:
    content = read_source(file)
    read_pack(content)  # a bad file is refused in the terminal
    if file == STANDARD_INPUT:
        return BoardFile("", lambda: content)
    # A pipe, such as a shell's <(...), cannot be read twice.
    return BoardFile(
        Path(file).name, lambda: read_source(file) if Path(file).is_file() else content
    )


def make_site(options: Namespace) -> Site:
    board, served = options.file is not None, options.build is None
    address = os.environ.get("SHARKS_PUBLIC_URL", "").strip()
    if address and not re.fullmatch(r"https?://[^\s#]+", address):
        raise GameError(say("web.bad_address", address=address))
    if npm.available():
        hosted = runtime.self_hosted(complain)
        clang = (
            None if options.without_cpp else installed(compiler.files, "C/C++", options.with_cpp)
        )
        java = None if options.without_java else installed(jvm.files, "Java", options.with_java)
        return build(hosted, address, board, clang, served, java)
    if options.with_cpp or options.with_java:
        flag = "--with-cpp" if options.with_cpp else "--with-java"
        raise GameError(say("web.needs_npm", flag=flag))
    complain(say("web.no_npm", address=runtime.CDN))
    return build(runtime.from_cdn(), address, board, served=served)


def installed(files: Callable[[npm.Tell], Site], language: str, required: bool) -> Site | None:
    try:
        return files(complain)
    except (GameError, OSError) as error:
        if required:
            raise
        cause = error.message if isinstance(error, GameError) else str(error)
        complain(say("web.no_compiler", language=language, cause=cause))
        return None
