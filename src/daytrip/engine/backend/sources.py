"""Which sources can reach machine code. Numba itself notices changes only in an entry's file."""

import hashlib
import re
from functools import cache
from pathlib import Path

_PACKAGE = Path(__file__).parents[2]
_IMPORT = re.compile(rb"^ *from (daytrip[\w.]*) import (\([^)]*\)|.*)", re.MULTILINE)

# Read at once, so that a file edited while this process runs is not taken for the one it loaded.
_TEXTS = {
    ".".join(path.relative_to(_PACKAGE.parent).with_suffix("").parts).removesuffix(".__init__"): (
        path.read_bytes()
    )
    for path in sorted(_PACKAGE.glob("*/**/*.py"))
}
del _TEXTS["daytrip.engine.errors"]  # Compiled code raises only Python's own errors.


@cache
def _imports(module: str) -> set[str]:
    """What a module imports from Daytrip: other modules, and names in them."""
    return {
        imported
        for source, names in _IMPORT.findall(_TEXTS[module])
        for name in re.findall(rb"\w+", names)
        for imported in (source.decode(), f"{source.decode()}.{name.decode()}")
    }


def using(*decorators: str) -> list[str]:
    """The modules that use any of these names of the backend."""
    names = {f"daytrip.engine.backend.{decorator}" for decorator in decorators}
    return [module for module in _TEXTS if names & _imports(module)]


def reached_from(*modules: str) -> set[str]:
    """These modules and all that they import, however indirectly."""
    found = list(modules)
    for module in found:
        found += (_imports(module) & _TEXTS.keys()).difference(found)
    return set(found)


def shared() -> set[str]:
    """What reaches any entry without being imported: the backend, and each game's operations."""
    return reached_from("daytrip.engine.backend.numba", *using("implements"))


def fingerprint(modules: set[str]) -> str:
    hashes = (hashlib.sha256(_TEXTS[module]).digest() for module in sorted(modules))
    return hashlib.sha256(b"".join(hashes)).hexdigest()[:16]
