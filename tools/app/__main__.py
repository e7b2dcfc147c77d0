"""Build the app: a static site that holds the page and the Python behind it.

python -m tools.app TOOLCHAIN [--output dist/app]
"""

import argparse
import hashlib
import shutil
from pathlib import Path
from tempfile import TemporaryDirectory

from tools.app.page import build_page, build_service_worker
from tools.app.runtime import PYODIDE, ROOT, build_libraries, build_runtime


def libraries_in(toolchain: Path) -> Path:
    """Built once for each set of pinned versions, and kept with the toolchain."""
    inputs = [ROOT / "constraints.txt", PYODIDE / "package.json"]
    inputs += [Path(__file__).with_name(name) for name in ("runtime.py", "cffi_backend.py")]
    digest = hashlib.sha256(b"".join(map(Path.read_bytes, inputs))).hexdigest()[:16]
    folder = toolchain / f"libraries-{digest}"
    if not folder.exists():
        with TemporaryDirectory(dir=toolchain) as scratch:
            build_libraries(toolchain, Path(scratch, "libraries"))
            Path(scratch, "libraries").rename(folder)
    return folder


def build(toolchain: Path, output: Path) -> None:
    with TemporaryDirectory() as name:
        scratch = Path(name)
        site = scratch / "site"
        build_page(toolchain, site)
        build_runtime(toolchain, libraries_in(toolchain), scratch, site / "python")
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
