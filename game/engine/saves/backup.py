"""All of a player's saves as one text, to keep safe or to take to another browser or window."""

import json
from collections.abc import Sequence

from game.core.message import GameError, say
from game.engine.saves.file import DAMAGE, NewerSaveError, SaveFile, checked

MARK, VERSION = "shark-school-progress", 1
FILE_NAME = f"{MARK}.json"


def export(files: Sequence[SaveFile]) -> str:
    """From memory, so that it also rescues what storage has refused."""
    for file in files:
        file.load()
    saves = ",".join(f'\n"{file.name}":{file.to_json()}' for file in files)
    return f'{{"{MARK}":{VERSION},"saves":{{{saves}\n}}}}\n'


def is_backup(content: bytes | str) -> bool:
    if isinstance(content, str):
        return f'"{MARK}"' in content
    return any(f'"{MARK}"'.encode(codec) in content for codec in ("utf-8", "utf-16-le"))


def merge(content: bytes | str, files: Sequence[SaveFile]) -> bool:
    """Adds to the saves, and takes nothing from them. False if some entries were damaged."""
    try:
        backup = json.loads(content.lstrip("\ufeff") if isinstance(content, str) else content)
        if checked(backup[MARK], int) > VERSION:
            raise NewerSaveError
        saves = checked(backup["saves"], dict)
        # All are read before any is used, so that a refusal changes nothing.
        found = [(file, file.migrated(saves[file.name])) for file in files if file.name in saves]
    except NewerSaveError:
        raise GameError(say("backup.newer")) from None
    except DAMAGE:
        raise GameError(say("backup.damaged")) from None
    whole = [file.absorb(save) for file, save in found]
    return all(whole)
