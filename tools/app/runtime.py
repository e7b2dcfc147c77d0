"""The app's Python: Pyodide, the libraries that a table needs, and Daytrip itself."""

import gzip
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path
from tempfile import TemporaryDirectory

from tools.app.cffi_backend import compile_backend
from tools.app.licences import runtime_notices
from tools.app.wasm_gc import check_no_wasm_gc, without_wasm_gc

ROOT = Path(__file__).parents[2]
PYODIDE = ROOT / "node_modules" / "pyodide"
PLATFORM = "--platform=pyemscripten_2026_0_wasm32", "--python-version=3.14"
SCRIPTS = "pyodide.mjs", "pyodide.asm.mjs"
LIBRARIES = "msgspec", "pymunk", "tomlkit"

# Large parts of the standard library, the libraries and Daytrip that the app never imports.
UNUSED_STANDARD = """_pyio.py _pydatetime.py _pyrepl argparse.py bdb.py configparser.py doctest.py
    email ftplib.py html http imaplib.py mailbox.py multiprocessing optparse.py pdb.py
    plistlib.py pydoc.py smtplib.py tarfile.py unittest wsgiref xml xmlrpc encodings/cp[5-9]*
    encodings/cp1* encodings/iso* encodings/mac* pickletools.py"""
UNUSED_PACKAGES = "pymunk/examples pymunk/tests pymunk/*_util.py */*.pyi bin"
UNUSED_DAYTRIP = "__pycache__", "cli", "numba", "research", "server", "web"


def build_libraries(toolchain: Path, folder: Path) -> None:
    """All that changes only with a pinned version: `packages/`, Pyodide in `site/`, and notices."""
    packages, scratch = folder / "packages", folder / "scratch"
    pip = [sys.executable, "-m", "pip", "--quiet"]
    pinned = ["--no-deps", "--constraint", str(ROOT / "constraints.txt")]
    wheels = [*PLATFORM, "--only-binary=:all:", "--no-compile", f"--target={packages}"]
    subprocess.run([*pip, "install", *pinned, *wheels, *LIBRARIES], check=True)
    source = ["--no-binary=cffi,pymunk", f"--dest={scratch}", "cffi", "pymunk"]
    subprocess.run([*pip, "download", *pinned, *source], check=True)
    compile_backend(next(scratch.glob("cffi-*.tar.gz")), toolchain, scratch, packages)
    (folder / "notices.txt").write_text(runtime_notices(toolchain, packages, scratch), "utf-8")
    shutil.unpack_archive(PYODIDE / "python_stdlib.zip", folder / "stdlib")
    for part, unused in ((folder / "stdlib", UNUSED_STANDARD), (packages, UNUSED_PACKAGES)):
        for path in [path for pattern in unused.split() for path in part.glob(pattern)]:
            shutil.rmtree(path) if path.is_dir() else path.unlink()
        _compile(part, toolchain)
    _pack(_archive(folder / "stdlib"), folder / "site" / "python_stdlib.zip")
    pyodide = shutil.copytree(PYODIDE, scratch / "pyodide")
    for name in SCRIPTS:
        (pyodide / name).write_text(without_wasm_gc(PYODIDE / name), "utf-8")
    check_no_wasm_gc(toolchain / "bin/node", pyodide)
    for name in (*SCRIPTS, "pyodide.asm.wasm", "pyodide-lock.json"):
        _pack(pyodide / name, folder / "site" / name)


def build_runtime(toolchain: Path, libraries: Path, rules: Path, into: Path) -> None:
    shutil.copytree(libraries / "site", into)
    with TemporaryDirectory() as scratch:
        packages = shutil.copytree(libraries / "packages", Path(scratch, "packages"))
        unused = shutil.ignore_patterns(*UNUSED_DAYTRIP)
        shutil.copytree(ROOT / "src" / "daytrip", packages / "daytrip", ignore=unused)
        shutil.copytree(rules, packages / "daytrip" / "engine" / "backend", dirs_exist_ok=True)
        _compile(packages, toolchain)
        _pack(_archive(packages), into / "packages.zip")


def _compile(folder: Path, toolchain: Path) -> None:
    """Leave bytecode in place of source: compiling it would take most of each launch."""
    options = "-q", "-b", "-o2", "--invalidation-mode=unchecked-hash", "-s", str(folder)
    subprocess.run([toolchain / "bin/python", "-m", "compileall", *options, folder], check=True)
    for source in list(folder.rglob("*.py")):
        source.unlink()


def _archive(folder: Path) -> Path:
    """With no dates in it, so that the same files give the same bytes."""
    archive = folder.with_suffix(".zip")
    with zipfile.ZipFile(archive, "w") as writing:
        for path in sorted(filter(Path.is_file, folder.rglob("*"))):
            writing.writestr(
                zipfile.ZipInfo(path.relative_to(folder).as_posix()), path.read_bytes()
            )
    return archive


def _pack(file: Path, name: Path) -> None:
    """Not named .gz, which some hosts would have the browser unpack and others not."""
    name.parent.mkdir(exist_ok=True)
    Path(f"{name}.packed").write_bytes(gzip.compress(file.read_bytes(), mtime=0))
