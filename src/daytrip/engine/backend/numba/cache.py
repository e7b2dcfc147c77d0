"""Machine code kept on disk. Whatever is wrong with the cache, the cure is to compile again.

Numba's own cache trusts its files, cannot be shared between two copies of the sources, and lets
two writers give one file name to different code.
"""

import hashlib
import os
import pickle
import secrets
import shutil
import sys
import time
from contextlib import suppress
from pathlib import Path
from typing import Any

import numba
from numba.core import serialize
from numba.core.caching import NullCache
from numba.core.compiler import CompileResult
from platformdirs import user_cache_path

from daytrip.engine.backend.sources import fingerprint, reached_from, shared

FOLDER = user_cache_path("daytrip") / fingerprint(shared())
MAX_IDLE_SECONDS = 30 * 24 * 3600
_LINKED_LATE = b".numba.unresolved$"  # as when a function calls itself with other types
_SEAL = hashlib.sha256().digest_size


class DiskCache(NullCache):  # type: ignore[misc]
    """One entry's code: a file for each signature, which begins with a hash of the rest."""

    def __init__(self, function: Any) -> None:
        self._function = function

    def _path(self, signature: Any, codegen: Any) -> Path:
        tools = sys.implementation.cache_tag, numba.__version__, codegen.magic_tuple()
        module, name = self._function.__module__, self._function.__name__
        key = module, fingerprint(reached_from(module)), signature, tools
        return FOLDER / f"{name}-{hashlib.sha256(str(key).encode()).hexdigest()[:16]}"

    def load_overload(self, signature: Any, context: Any) -> Any:
        context.refresh()
        try:
            content = self._path(signature, context.codegen()).read_bytes()
        except OSError:
            return None
        if hashlib.sha256(content[_SEAL:]).digest() != content[:_SEAL]:
            return None
        with suppress(OSError):
            os.utime(FOLDER)
        return CompileResult._rebuild(context, *pickle.loads(content[_SEAL:]))

    def save_overload(self, signature: Any, result: Any) -> None:
        code, draft = serialize.dumps(result._reduce()), FOLDER / f".{secrets.token_hex(8)}"
        if result.library.has_dynamic_globals or _LINKED_LATE in code:
            return  # It needs addresses that only this process has.
        with suppress(OSError):
            FOLDER.mkdir(parents=True, exist_ok=True)
            try:
                draft.write_bytes(hashlib.sha256(code).digest() + code)
                draft.replace(self._path(signature, result.codegen))
            finally:
                draft.unlink(missing_ok=True)
            _prune()


def _prune() -> None:
    """Remove the code of other versions that nothing has used for a month."""
    for folder in FOLDER.parent.glob("[0-9a-f]" * len(FOLDER.name)):
        if time.time() - folder.stat().st_mtime > MAX_IDLE_SECONDS:
            shutil.rmtree(folder, ignore_errors=True)
