"""The app's page: the server's, with a manifest, icons and a service worker."""

import asyncio
import base64
import hashlib
import json
import re
import shutil
import subprocess
from pathlib import Path
from typing import NoReturn

from daytrip.app import host
from daytrip.server import typeface
from daytrip.server.built_app import NO_SERVER, SOURCES, sources_digest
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
    _drop_comments(site)
    (site / "typeface").mkdir()
    typeface.write(site / "typeface")
    shutil.copy(typeface.PACKAGED.parents[1] / "LICENSE", site / "typeface")
    page = _insert((site / "index.html").read_text("utf-8"), HEAD, MAIN_SCRIPT)
    page = page.replace("<html ", f"<html {NO_SERVER} ")
    (site / SOURCES).write_text(sources_digest(), "utf-8")
    # Before the policy, which allows no inline script after it.
    first_load = f"<script>{_take(site / 'app' / 'first-load.js')}</script>\n    "
    (site / "index.html").write_text(_insert(page, first_load, "<title>"), "utf-8")
    (site / "app" / "status.json").write_bytes(asyncio.run(_status()))
    for size in ICON_SIZES:
        drawing = [WEB / "app" / "icon.svg", site / "app" / f"icon-{size}.png"]
        subprocess.run([toolchain / "bin/resvg", f"--width={size}", *drawing], check=True)


def _drop_comments(site: Path) -> None:
    """With the types among them, they are a quarter of the scripts that a guest downloads."""
    emit = ["--noEmit", "false", "--noCheck", "--removeComments", "--verbatimModuleSyntax"]
    folders = ["--rootDir", str(WEB), "--outDir", str(site.resolve())]
    subprocess.run(["npx", "tsc", *emit, *folders], cwd=ROOT, check=True)


def _insert(page: str, addition: str, before: str) -> str:
    start, end = page.split(before)
    return start + addition + before + end


def _take(file: Path) -> str:
    code = file.read_text("utf-8")
    file.unlink()
    return code


async def _status() -> bytes:
    def unused(*_: object) -> NoReturn:
        raise AssertionError("The status needs no storage and no second worker.")

    api = host.start(unused, unused)
    return (await api.answer("GET", "/api/status", None, b"")).body


def build_service_worker(site: Path) -> None:
    """Last of all, since it lists every other file."""
    workers, page = site / "app" / "workers", site / "index.html"
    modules = (workers / "download.js").read_text("utf-8") + _take(workers / "service-worker.js")
    # Joined into one script, since Firefox 121 has no modules in a service worker.
    code = re.sub(r"^import .*|^export ", "", modules, flags=re.MULTILINE)
    listed = {
        file.relative_to(site).as_posix(): {
            "hash": base64.b64encode(hashlib.sha256(file.read_bytes()).digest()).decode(),
            "size": file.stat().st_size,
        }
        for file in sorted(filter(Path.is_file, site.rglob("*")))
        if file != page
    }
    # Safari keeps a preloaded module through a reload, and so through an update.
    installed = re.sub(r' *<link rel="modulepreload".*\n', "", page.read_text("utf-8"))
    data = json.dumps({"FILES": listed, "PAGE": installed})
    (site / "service-worker.js").write_text(f"Object.assign(self, {data});\n{code}", "utf-8")
