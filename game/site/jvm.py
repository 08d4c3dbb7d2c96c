"""Java for the browser: OpenJDK 8's compiler and library, on Doppio, a JVM in JavaScript."""

import gzip
import re
import shutil
from pathlib import Path
from zipfile import ZipFile

from game.core.message import GameError, say
from game.site import npm
from game.site.bundles import licence
from game.site.cache import contents, made_once
from game.site.parts import unzipped, zipped

PROJECT = Path(__file__).resolve().with_name("doppio")
NOTICE = "notice.txt"  # among the files, but for the site's licences
# Doppio implements the native methods of a library of about this age. What is taken from it
# is the same for every system.
JDK = "--platform linux-64 --override-channels -c conda-forge openjdk=8.0.112=zulu8.19.0.1_3"
JARS = "jre/lib/rt.jar", "jre/lib/jsse.jar", "lib/tools.jar"
DATA = "jre/lib/currency.data", "jre/lib/tzdb.dat"  # for formatting numbers, and for clocks
TERMS = "jre/LICENSE", "jre/ASSEMBLY_EXCEPTION", "jre/THIRD_PARTY_README"
# What solutions use, with what that and the compiler need.
USED = re.compile(
    r"java/(io|lang|math|net|nio|security|text|time|util)/|java/awt/(Point|geom/Point2D)\b"
    r"|javax/(annotation|lang|tools|management/Notification)|jdk/internal/(org/objectweb|util)"
    r"|sun/(invoke|management|misc|net|nio|reflect|text|util|security/(action|jca|provider|util))/"
    r"|com/sun/(source|tools/(javac|doclint))/|doppio/security/"
)
# Even Doppio's release build checks every value that a method returns.
DEBUGGING = re.compile(r"(?m)^\s*(?=(assert_\d\[.default.\]|(logging\w*\.)?(v?trace|debug))\()")


def files(tell: npm.Tell) -> dict[str, bytes]:
    def make(folder: Path) -> bytes:
        if not shutil.which("micromamba"):
            raise GameError(say("web.java_needs_micromamba"))
        tell(say("web.installing_java"))
        places = "--root-prefix", str(folder / "root"), "--prefix", str(folder / "jdk")
        npm.run("micromamba", "create", "--yes", "--quiet", *places, *JDK.split(), folder=folder)
        return zipped(packed(folder / "jdk", npm.install(PROJECT)))

    recipe = contents(PROJECT / "package-lock.json", PROJECT / NOTICE, Path(__file__))
    return unzipped(made_once("java", recipe, make))


def packed(jdk: Path, modules: Path) -> dict[str, bytes]:
    doppio, browserfs = modules / "doppiojvm", modules / "browserfs"
    script = (doppio / "dist/dev/doppio.js").read_text(encoding="utf-8")
    found = {
        "browserfs.js": (browserfs / "dist/browserfs.min.js").read_bytes(),
        "doppio.js": ("var RELEASE = true;" + DEBUGGING.sub("false && ", script)).encode(),
        "classes.jar": used_classes(*(jdk / jar for jar in JARS), doppio / "dist/doppio.jar"),
        **contents(*(jdk / name for name in DATA)),
    }
    texts = [PROJECT / NOTICE, *(jdk / name for name in TERMS)]
    notice = "".join("\n\n" + it.read_text(encoding="utf-8", errors="replace") for it in texts)
    notice += licence(doppio) + licence(browserfs)
    compressed = {name: gzip.compress(it, compresslevel=6, mtime=0) for name, it in found.items()}
    return compressed | {NOTICE: notice.encode()}


def used_classes(*jars: Path) -> bytes:
    """In one jar that is not compressed inside, since Doppio is slow to undo that."""
    classes: dict[str, bytes] = {}
    for jar in jars:
        with ZipFile(jar) as archive:
            names = (it for it in archive.namelist() if USED.match(it) and not it.endswith("/"))
            classes |= {name: archive.read(name) for name in names}
    return zipped(classes)
