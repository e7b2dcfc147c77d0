"""Install Daytrip with no extras, outside the checkout, and play both games on it with no Node.

    python -m tests.release.try_install [--python python3.13]... [SOURCE]

SOURCE is anything that pip takes, such as git+file:///path/to/daytrip. By default it is a wheel
built here. Several Pythons are tried at once.
"""

import argparse
import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from time import sleep
from types import SimpleNamespace

from tests.server.devices import Device

ROOT = Path(__file__).parents[2]
WEB = ROOT / "src" / "daytrip" / "web"


def install(python, source, folder):
    if source is None:
        subprocess.run(
            [sys.executable, "-m", "build", "-q", "--wheel", "-o", folder, ROOT], check=True
        )
        (source,) = folder.glob("*.whl")
    subprocess.run([python, "-m", "venv", folder / "venv"], check=True)
    programs = folder / "venv" / ("Scripts" if os.name == "nt" else "bin")
    pinned = ["--quiet", "--no-compile", "--constraint", ROOT / "constraints.txt"]
    subprocess.run([programs / "python", "-m", "pip", "install", *pinned, source], check=True)
    return programs


def play(url):
    device = Device(SimpleNamespace(url=url, port=int(url.rpartition(":")[2])))
    for file in set(filter(Path.is_file, WEB.rglob("*"))) - set(WEB.rglob("*.gen.d.ts")):
        served = device.ask("GET", f"/{file.relative_to(WEB).as_posix()}").content
        assert served == file.read_bytes(), f"{file} is not in the wheel."
    assert any(device.get("/api/status")["ready"] or sleep(1) for _ in range(300)), "Never ready."
    for game in ("goofy", "disneyland"):
        link = device.join(device.make(game, "steady", "steady", edition="short"))
        link.wait_for(lambda link: link.table["phase"] == "over")
        print(game, link.position["view"]["result"])
        link.close()


def try_out(programs, folder):
    alone = {name: value for name, value in os.environ.items() if not name.startswith("PYTHON")}
    alone |= {"PATH": str(programs), "XDG_CACHE_HOME": str(folder / "cache")}
    outside = {"cwd": folder, "env": alone, "text": True}
    research = [programs / "python", "-c", "import daytrip; daytrip.research.env('goofy')"]
    refusal = subprocess.run(research, capture_output=True, **outside).stderr
    assert "[research]" in refusal, refusal
    serve = [programs / "daytrip", "--no-browser", "--port", "0", "--data", folder / "games"]
    with subprocess.Popen(serve, stdout=subprocess.PIPE, **outside) as server:
        try:
            play(server.stdout.readline().split()[-1])
        finally:
            server.kill()


def install_and_play(source, python):
    with TemporaryDirectory() as scratch:
        try_out(install(python, source, Path(scratch)), Path(scratch))
    print(f"Installed and played with {python}.")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("source", nargs="?")
    parser.add_argument("--python", action="append")
    options = parser.parse_args()
    with ThreadPoolExecutor() as threads:
        pythons = options.python or [sys.executable]
        list(threads.map(partial(install_and_play, options.source), pythons))
