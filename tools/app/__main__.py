"""Build the app: a static site that holds the page and the Python behind it.

python -m tools.app TOOLCHAIN [--output dist/app]
"""

import argparse
import hashlib
import shutil
from collections.abc import Callable
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from daytrip.engine.backend import wasm_build
from tools.app.licences import all_notices
from tools.app.page import build_page, build_service_worker
from tools.app.runtime import PYODIDE, ROOT, build_libraries, build_runtime


def kept(folder: Path, make: Callable[[Path], object]) -> Path:
    """A slow part of the build, made only if no folder of this name has been."""
    if not folder.exists():
        with TemporaryDirectory(dir=folder.parent) as scratch:
            made = Path(scratch, "made")
            made.mkdir()
            make(made)
            made.rename(folder)
    return folder


def pinned_versions() -> str:
    inputs = [ROOT / "constraints.txt", PYODIDE / "package.json"]
    makers = "runtime.py", "cffi_backend.py", "licences.py", "wasm_gc.py", "wasm-gc-check.js"
    inputs += [Path(__file__).with_name(name) for name in makers]
    return hashlib.sha256(b"".join(map(Path.read_bytes, inputs))).hexdigest()[:16]


def build(toolchain: Path, output: Path) -> None:
    libraries = kept(
        toolchain / f"libraries-{pinned_versions()}", partial(build_libraries, toolchain)
    )
    build_rules = partial(wasm_build.build, linker=toolchain / "bin" / "wasm-ld")
    rules = kept(toolchain / f"rules-{wasm_build.stamp()}", build_rules)
    with TemporaryDirectory() as scratch:
        site = Path(scratch, "site")
        build_page(toolchain, site)
        build_runtime(toolchain, libraries, rules, site / "python")
        notices = all_notices((libraries / "notices.txt").read_text("utf-8"), site)
        (site / "licences.txt").write_text(notices, "utf-8")
        build_service_worker(site)
        if (output / "service-worker.js").exists():
            shutil.rmtree(output)
        shutil.copytree(site, output)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("toolchain", type=Path, help="the conda environment that `make app` makes")
    parser.add_argument("--output", type=Path, default=ROOT / "dist" / "app")
    options = parser.parse_args()
    build(options.toolchain.resolve(), options.output)
    size = sum(file.stat().st_size for file in options.output.rglob("*") if file.is_file())
    print(f"Built {options.output}: {size / 1e6:.1f} MB.")
