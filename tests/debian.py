"""Installing what the tests run. As a module, it installs what the tests of hosting need."""

import os
import shutil
import subprocess


def install(packages):
    """Given each program's package, install those that are missing."""
    if missing := [package for name, package in packages.items() if not shutil.which(name)]:
        if not shutil.which("apt-get") or os.geteuid() != 0:
            raise SystemExit(f"Install these Debian packages first: {' '.join(missing)}")
        subprocess.run(["apt-get", "update", "-qq"], check=True)
        quietly = ["-y", "-qq", "--no-install-recommends"]
        subprocess.run(["apt-get", "install", *quietly, *missing], check=True)


if __name__ == "__main__":
    install({"ip": "iproute2", "systemd-analyze": "systemd"})
