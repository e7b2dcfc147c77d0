"""The app's page: the server's, with a manifest, icons and a service worker."""

import asyncio
import base64
import hashlib
import json
import shutil
import subprocess
from importlib.resources import files
from pathlib import Path
from typing import NoReturn

from daytrip.app import host
from tools.app.runtime import ROOT

WEB = ROOT / "src" / "daytrip" / "web"
ICON_SIZES = 180, 192, 512
MAIN_SCRIPT = '<script type="module" src="shell/main.js"></script>'
# A static host sends no policy of its own.
HEAD = """<meta http-equiv="content-security-policy" content="default-src 'self'; \
img-src 'self' data: blob:; script-src 'self' blob: 'wasm-unsafe-eval'; \
base-uri 'none'; form-action 'none'">
    <meta name="mobile-web-app-capable" content="yes">
    <link rel="manifest" href="app/manifest.json">
    <link rel="apple-touch-icon" href="app/icon-180.png">
    <link rel="stylesheet" href="app/app.css">
    <script type="module" src="app/start.js"></script>
    """


def build_page(toolchain: Path, site: Path) -> None:
    shutil.copytree(WEB, site, ignore=shutil.ignore_patterns("*.d.ts", "tsconfig.json"))
    typeface = Path(str(files("fontpkg_fredoka")))
    shutil.copytree(typeface / "files", site / "typeface")
    shutil.copy(typeface / "LICENSE", site / "typeface")
    before, after = (site / "index.html").read_text("utf-8").split(MAIN_SCRIPT)
    (site / "index.html").write_text(before + HEAD + MAIN_SCRIPT + after, "utf-8")
    (site / "app" / "status.json").write_bytes(asyncio.run(_status()))
    for size in ICON_SIZES:
        drawing = [WEB / "app" / "icon.svg", site / "app" / f"icon-{size}.png"]
        subprocess.run([toolchain / "bin/resvg", f"--width={size}", *drawing], check=True)


async def _status() -> bytes:
    def unused(*_: object) -> NoReturn:
        raise AssertionError("The status needs no storage and no second worker.")

    api = host.start(b"", unused, unused)
    return (await api.answer("GET", "/api/status", None, b"")).body


def build_service_worker(site: Path) -> None:
    """Last of all, since it lists every other file."""
    source = site / "app" / "workers" / "service-worker.js"
    code = source.read_text("utf-8")
    source.unlink()
    listed = {
        file.relative_to(site).as_posix(): {
            "hash": base64.b64encode(hashlib.sha256(file.read_bytes()).digest()).decode(),
            "size": file.stat().st_size,
        }
        for file in sorted(filter(Path.is_file, site.rglob("*")))
    }
    (site / source.name).write_text(f"self.FILES = {json.dumps(listed)};\n{code}", "utf-8")
