"""Find the browser that the tests drive. Run as a module, install one if there is none."""

import os
import shutil
import subprocess
import sys

HEADLESS_SHELL = "chromium-headless-shell"


def system_chromium():
    """The machine's own Chromium or Chrome; None leaves Playwright to use its build."""
    # The headless shell opens a window in a fraction of the time that the full browser takes.
    names = (HEADLESS_SHELL, "chromium", "chromium-browser", "google-chrome")
    return next(filter(None, map(shutil.which, names)), None)


def options():
    quiet = ["--disable-gpu", "--disable-quic", "--disable-background-networking"]
    return {"executable_path": system_chromium(), "args": quiet}


def launch(playwright):
    return playwright.chromium.launch(**options())


def install():
    if shutil.which("apt-get") and os.geteuid() == 0:
        subprocess.run(["apt-get", "update", "-qq"], check=True)
        subprocess.run(["apt-get", "install", "-y", "-qq", HEADLESS_SHELL], check=True)
    else:
        subprocess.run([sys.executable, "-m", "playwright", "install", "chromium"], check=True)


if __name__ == "__main__" and not system_chromium():
    install()
