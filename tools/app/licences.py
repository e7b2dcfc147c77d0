"""The notices of all that the app holds, each taken from the package that it belongs to."""

import json
import subprocess
import tarfile
from collections.abc import Iterator
from importlib.metadata import distribution
from pathlib import Path

ROOT = Path(__file__).parents[2]
NODE_MODULES = ROOT / "node_modules"
# web/app/licences.js splits the file here.
RULE = "\n" + "#" * 80 + "\n"

# What Pyodide links into CPython, by the name of the toolchain's package of it.
LINKED = {
    "bzip2": "bzip2",
    "libexpat": "Expat",
    "libffi": "libffi",
    "liblzma": "liblzma",
    "libmpdec": "mpdecimal",
    "libzlib": "zlib",
    "zstd": "Zstandard",
}
# What Pyodide bundles into its scripts.
BUNDLED = "error-stack-parser@2.1.4", "stackframe@1.3.4"
EMSCRIPTEN = {
    "Emscripten": "LICENSE",
    "musl": "system/lib/libc/musl/COPYRIGHT",
    "LLVM's compiler-rt, libc++, libc++abi and libunwind": "system/lib/compiler-rt/LICENSE.TXT",
}

PYODIDE = """Pyodide, with its library hiwire, is under the Mozilla Public License 2.0, below.
Its source code is at https://github.com/pyodide/pyodide/tree/{version}
and hiwire's at https://github.com/pyodide/hiwire

One change was made, under the same licence: in each of pyodide.mjs and pyodide.asm.mjs, the string
that holds a small WebAssembly module is emptied. Both files are in python/, gzipped.

"""
CPYTHON = """Compiled to bytecode here, without the modules that Daytrip does not use.
The notices of the code that it incorporates are also at
https://docs.python.org/3.14/license.html#licenses-and-acknowledgements-for-incorporated-software

"""

Notice = tuple[str, str]


def runtime_notices(toolchain: Path, packages: Path, scratch: Path) -> str:
    """`scratch` holds the source releases of cffi and pymunk."""
    return _joined([*_pyodide(toolchain, scratch), *_libraries(packages, scratch)])


def all_notices(runtime: str, site: Path) -> str:
    numba = distribution("numba")
    (licence,) = (file for file in numba.files or () if file.match("*-info/**/LICENSE"))
    own = [
        ("Daytrip", _read(ROOT / "LICENSE")),
        ("Fredoka, the typeface", _read(site / "typeface" / "LICENSE")),
        ("Numba, which compiled the rules", licence.read_text("utf-8")),
    ]
    return "Daytrip and the software in it\n" + _joined(own) + runtime


def _pyodide(toolchain: Path, scratch: Path) -> Iterator[Notice]:
    version = json.loads(_read(NODE_MODULES / "pyodide" / "package.json"))["version"]
    # Pyodide's package lacks the licence's text, which is the same for all who use it.
    mozilla = _read(NODE_MODULES / "axe-core" / "LICENSE")
    yield f"Pyodide {version}", PYODIDE.format(version=version) + mozilla
    yield "CPython", CPYTHON + _read(toolchain / "lib/python3.14/LICENSE.txt")
    for package, name in LINKED.items():
        (record,) = toolchain.glob(f"conda-meta/{package}-[0-9]*.json")
        yield name, _read_all(Path(json.loads(_read(record))["extracted_package_dir"], "info"))
    yield "SQLite", "SQLite is in the public domain: https://sqlite.org/copyright.html"
    (emscripten,) = toolchain.glob("lib/emscripten-*")
    for name, path in EMSCRIPTEN.items():
        yield name, _read(emscripten / path)
    yield "MiniLZ4", _read(emscripten / "third_party/mini-lz4.js").split("*/")[0].lstrip("/*")
    subprocess.run(["npm", "pack", "--silent", *BUNDLED], cwd=scratch, check=True)
    for package in BUNDLED:
        release = scratch / f"{package.replace('@', '-')}.tgz"
        yield package.split("@")[0], _member(release, "package/LICENSE")


def _libraries(packages: Path, scratch: Path) -> Iterator[Notice]:
    for info in sorted(packages.glob("*.dist-info")):
        yield info.stem.replace("-", " "), _read_all(info)
    for name, release, path in (
        ("Munk2D, pymunk's fork of Chipmunk2D", "pymunk", "Munk2D/LICENSE.txt"),
        ("cffi", "cffi", "LICENSE"),
    ):
        (archive,) = scratch.glob(f"{release}-*.tar.gz")
        yield name, _member(archive, f"{archive.name.removesuffix('.tar.gz')}/{path}")


def _read(file: Path) -> str:
    return file.read_text("utf-8")


def _read_all(info: Path) -> str:
    files = sorted(filter(Path.is_file, (info / "licenses").rglob("*")))
    if not files:
        raise SystemExit(
            f"{info} holds no licence. If conda's cache was cleaned, remove .conda/app."
        )
    return "\n".join(map(_read, files))


def _member(archive: Path, name: str) -> str:
    with tarfile.open(archive) as opened:
        member = opened.extractfile(name)
        assert member, f"{name} is not a file."
        return member.read().decode()


def _joined(notices: list[Notice]) -> str:
    return "".join(f"{RULE}{name}\n\n{text.strip()}\n" for name, text in notices)
