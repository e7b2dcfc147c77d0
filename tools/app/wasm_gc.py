"""Keep Pyodide from using WebAssembly's garbage collection.

With it, Python crashes from iOS 18.3 until Safari 26 (WebKit bug 293113), and a worker cannot tell
an iPad from a Mac. Pyodide's scripts each hold one small module that uses it, and fall back to
JavaScript if that does not compile. So each is emptied.
"""

import re
import subprocess
from pathlib import Path

# A string that starts as WebAssembly does, in hexadecimal or in base 64.
_MODULE = re.compile(r'"(?:0061736d|AGFzbQ)[\w+/=]*"')


def without_wasm_gc(script: Path) -> str:
    code, found = _MODULE.subn('""', script.read_text("utf-8"))
    if found != 1:
        raise SystemExit(f"{script.name} holds {found} WebAssembly modules, not one: {__doc__}")
    return code


def check_no_wasm_gc(node: Path, pyodide: Path) -> None:
    """Start the Pyodide in this folder, and watch what it compiles."""
    watcher = Path(__file__).with_name("wasm-gc-check.js")
    if subprocess.run([node, watcher, pyodide], check=False, timeout=300).returncode:
        raise SystemExit(f"This Pyodide uses wasm-gc, or does not start without it: {__doc__}")
