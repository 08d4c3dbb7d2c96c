"""Python runs this before Pyodide sets itself up. It makes that quicker, by sparing it imports."""

import gc
import sys
from collections import UserString
from types import ModuleType

# Pyodide imports these as it starts, and has no use for them until much later, if ever.
LAZY = ("_colorize", "codeop", "linecache", "tokenize")
# The game awaits nothing, evaluates no text and installs no package, and this is all that Pyodide
# itself asks of the modules for those. The real ones would be a quarter of the start.
STAND_INS: dict[str, dict[str, object]] = {
    "asyncio": {},
    "pyodide.code": {},
    "pyodide.webloop": {"_initialize_event_loop": lambda: None},
    "pyodide._package_loader": {
        "SITE_PACKAGES": UserString("/lib"),
        "DSO_DIR": UserString("/lib"),
        "init_loaded_packages": lambda: None,
    },
}


class LazyModule(ModuleType):
    """Stands in `sys.modules` until something is asked of it, and then imports the real one."""

    def __getattr__(self, attribute: str) -> object:
        if attribute.startswith("__"):  # the import system is only looking
            raise AttributeError(attribute)
        if sys.modules.get(self.__name__) is self:
            del sys.modules[self.__name__]
        return getattr(__import__(self.__name__), attribute)


if __name__ == "sitecustomize":
    gc.disable()  # there is no garbage yet; the bridge turns it on again
    sys.modules.update({name: LazyModule(name) for name in LAZY if name not in sys.modules})
    for name, contents in STAND_INS.items():
        sys.modules[name] = ModuleType(name)
        vars(sys.modules[name]).update(contents)
