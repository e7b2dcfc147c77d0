"""Which sources can reach machine code. Numba itself notices changes only in an entry's file."""

import hashlib
import re
from pathlib import Path

PACKAGE = Path(__file__).parents[2]

_COMPILES = re.compile(rb"\b(compiled|entry|long_entry|implements|lookup|operation)\b")
_IMPORT = re.compile(rb"^ *from daytrip\.([\w.]+) import (\([^)]*\)|.*)", re.MULTILINE)


def compiled_sources(package: Path = PACKAGE) -> dict[str, bytes]:
    """The backend, each module that uses it to compile, and all that those import, by path."""
    texts = {
        path.relative_to(package).as_posix(): path.read_bytes()
        for part in ("engine", "games", "bots", "research")
        for path in sorted((package / part).rglob("*.py"))
    }
    del texts["engine/errors.py"]  # Compiled code raises only Python's own errors.
    found = [
        path
        for path, text in texts.items()
        if path.startswith("engine/backend/")
        or any(
            module == b"engine.backend" and _COMPILES.search(names)
            for module, names in _IMPORT.findall(text)
        )
    ]
    for path in found:
        for module, names in _IMPORT.findall(texts[path]):
            folder = module.decode().replace(".", "/")
            inside = (f"{folder}/{name}.py" for name in re.findall(r"\w+", names.decode()))
            for imported in (f"{folder}.py", f"{folder}/__init__.py", *inside):
                if imported in texts and imported not in found:
                    found.append(imported)
    return {path: texts[path] for path in sorted(found)}


def fingerprint(package: Path = PACKAGE) -> str:
    return hashlib.sha256(repr(compiled_sources(package)).encode()).hexdigest()[:16]
