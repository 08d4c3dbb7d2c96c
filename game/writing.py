"""The one way that files are written: whole or not at all, and never over what is not ours.

New content goes into a draft beside its file, and the draft is then renamed over the file. Only
the caller knows what its own files look like, so it tests what `existing_content` finds.
"""

import errno
import os
import stat
import sys
import time
from collections.abc import Callable, Mapping
from contextlib import ExitStack, suppress
from pathlib import Path
from typing import TypeVar

Result = TypeVar("Result")

PAUSES = (0.002, 0.008, 0.02)
WRITABLE = stat.S_IWUSR | stat.S_IWGRP | stat.S_IWOTH
OUTPUT_STREAMS = 1, 2


def existing_content(path: Path, most: int) -> bytes:
    """Up to `most` bytes of what a write would replace. An OSError if none could succeed."""
    if _is_stream(path) or not _replaceable(path):
        return b""
    with path.open("rb") as file:
        return file.read(most)


def same_file(path: Path, other: str | Path | int) -> bool:
    """By any name, link or open handle."""
    try:
        one, two = path.stat(), os.stat(other)  # noqa: PTH116 (it may be a handle)
    except (OSError, ValueError):
        return False
    if not stat.S_ISREG(one.st_mode):
        return False
    if one.st_ino:
        return os.path.samestat(one, two)
    # Some network drives do not number their files.
    return not isinstance(other, int) and path.resolve() == Path(other).resolve()


def write(path: Path, content: bytes, *, parents: bool = False) -> None:
    """A device or a pipe has nothing to lose and cannot be replaced, so it is only written to."""
    if not _is_stream(path):
        write_all({path: content}, parents=parents)
        return
    handle = _own_output(path)
    if handle:
        for printed in filter(None, (sys.stdout, sys.stderr)):
            printed.flush()
    with open(handle or path, "wb", closefd=not handle) as stream:
        stream.write(content)


def write_all(files: Mapping[Path, bytes], *, parents: bool = False) -> None:
    """No file changes until every one is on the disk. They then take their places in order."""
    with ExitStack() as undo:
        drafts = {}
        for path, content in files.items():
            target = Path(os.path.realpath(path))  # a link stays, and its file is replaced
            try:
                if parents:
                    _make_folders(target.parent, undo)
                drafts[target] = _draft(target, content, undo)
            except OSError as error:  # the draft's name would mean nothing to the user
                raise OSError(error.errno, cause(error), str(path)) from error
        for target, draft in drafts.items():
            _rename(draft, target)
        undo.pop_all()


def publish_folder(draft: Path, path: Path) -> None:
    """Gives a finished folder its name, unless another process was quicker to make the same."""
    try:
        with_retries(lambda: draft.rename(path))
    except OSError:
        if not path.is_dir():
            raise


def remove(path: Path, within: Path) -> None:
    """Removes a file, and the folders inside `within` that held nothing else."""
    with_retries(lambda: path.unlink(missing_ok=True))
    for parent in path.relative_to(within).parents[:-1]:
        _quietly((within / parent).rmdir)


def with_retries(action: Callable[[], Result]) -> Result:
    """Windows refuses a file for a moment while another window or a virus scanner has it open."""
    for pause in PAUSES:
        try:
            return action()
        except PermissionError:
            time.sleep(pause)
    return action()


def cause(error: OSError) -> str:
    return (error.strerror or str(error)).rstrip(".")


def _is_stream(path: Path) -> bool:
    try:
        mode = path.stat().st_mode
    except OSError:
        return False
    return stat.S_ISCHR(mode) or stat.S_ISFIFO(mode) or bool(_own_output(path))


def _own_output(path: Path) -> int | None:
    """After `> report.txt`, /dev/stdout is that file, and replacing it would lose the report."""
    return next((it for it in OUTPUT_STREAMS if same_file(path, it)), None)


def _replaceable(path: Path) -> os.stat_result | None:
    """The file that is there, if any. A rename would go over it even if it were read-only."""
    try:
        old = path.stat()
    except FileNotFoundError:
        Path(os.path.realpath(path)).parent.stat()
        return None
    if stat.S_ISDIR(old.st_mode):
        raise _error(errno.EISDIR)
    if not (stat.S_ISREG(old.st_mode) and old.st_mode & WRITABLE and os.access(path, os.W_OK)):
        raise _error(errno.EACCES)
    return old


def _make_folders(folder: Path, undo: ExitStack) -> None:
    for absent in reversed([it for it in (folder, *folder.parents) if not it.exists()]):
        absent.mkdir(exist_ok=True)
        undo.callback(_quietly, absent.rmdir)


def _draft(target: Path, content: bytes, undo: ExitStack) -> Path:
    old = _replaceable(target)
    draft = target.with_name(f".sharks-{os.urandom(8).hex()}.tmp")
    undo.callback(_quietly, draft.unlink)
    with draft.open("xb") as file:
        if old:  # before the content, which may be private. Not every disk has owners or modes.
            if sys.platform != "win32":
                _quietly(lambda: os.chown(draft, -1, old.st_gid))
                _quietly(lambda: os.chown(draft, old.st_uid, -1))
            _quietly(lambda: draft.chmod(old.st_mode & 0o777))
        file.write(content)
        file.flush()
        os.fsync(file.fileno())  # or a power cut could leave the new name on an empty file
    return draft


def _rename(draft: Path, target: Path) -> None:
    try:
        with_retries(lambda: draft.replace(target))
    except OSError as error:
        raise OSError(error.errno, cause(error), str(target)) from error


def _quietly(action: Callable[[], object]) -> None:
    with suppress(OSError):
        action()


def _error(number: int) -> OSError:
    return OSError(number, os.strerror(number))
