"""The page's `sitecustomize`: runs before Pyodide sets itself up, and makes that quicker."""

import gc
import sys
from types import ModuleType

# Pyodide imports these as it starts, and has no use for them until much later, if ever.
POSTPONED = ("_colorize", "locale", "shutil", "tokenize")


class Postponed(ModuleType):
    """Stands in `sys.modules` until something is asked of it, and then imports the real one."""

    def __getattr__(self, attribute: str) -> object:
        if attribute.startswith("__"):  # the import system is only looking
            raise AttributeError(attribute)
        if sys.modules.get(self.__name__) is self:
            del sys.modules[self.__name__]
        return getattr(__import__(self.__name__), attribute)


if __name__ == "sitecustomize":
    gc.disable()  # there is no garbage yet; the bridge turns it on again
    sys.modules.update({name: Postponed(name) for name in POSTPONED if name not in sys.modules})
