"""A bot of the user's own: a class with `choose(view)`, named as file.py:Class."""

import hashlib
import inspect
import sys
import traceback
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from types import ModuleType

from daytrip.bots.levels import Bot
from daytrip.engine.errors import InvalidSetup


@dataclass(frozen=True)
class OwnBot:
    """Makes the bot. It carries its file's text, so that it can be sent to another machine."""

    path: Path
    class_name: str
    source: bytes

    def __call__(self, seed: int | None = None) -> Bot:
        """A new bot, which is given the seed if its constructor has a parameter of that name."""
        made, takes_seed = _class_of(self)
        bot: Bot = made(seed=seed) if takes_seed and seed is not None else made()
        return bot


def load(name: str) -> OwnBot:
    """Run the file that "file.py:Class" names, and check its class."""
    file, _, class_name = name.rpartition(":")
    if not file or not class_name.isidentifier():
        raise InvalidSetup(f"Name a bot of your own as file.py:Class, not as {name!r}.")
    try:
        path = Path(file).expanduser().resolve()
        own = OwnBot(path, class_name, path.read_bytes())
    except OSError as error:
        raise InvalidSetup(f"Cannot read the bot in {file}: {error.strerror}.") from None
    _class_of(own)
    return own


def what_went_wrong(error: BaseException, path: Path) -> str:
    """An error in one line, with the last line of the user's file that it passed through."""
    lines = [
        at.lineno for at in traceback.extract_tb(error.__traceback__) if at.filename == str(path)
    ]
    where = f" ({path.name}, line {lines[-1]})" if lines else ""
    return f"{type(error).__name__}: {error}{where}"


@cache
def _module(path: Path, source: bytes) -> ModuleType:
    module = ModuleType(f"daytrip_own_bot_{hashlib.sha256(bytes(path) + source).hexdigest()[:16]}")
    module.__file__ = str(path)
    # As for a script: dataclasses look their module up, and the file may import its neighbours.
    sys.modules[module.__name__] = module
    sys.path.append(str(path.parent))
    try:
        exec(compile(source, path, "exec", dont_inherit=True), vars(module))
    except (Exception, SystemExit) as error:
        raise InvalidSetup(f"Cannot load {path.name}. {what_went_wrong(error, path)}") from error
    return module


@cache
def _class_of(own: OwnBot) -> tuple[type, bool]:
    found = getattr(_module(own.path, own.source), own.class_name, None)
    if not isinstance(found, type):
        raise InvalidSetup(f"{own.path.name} has no class {own.class_name}.")
    if not callable(getattr(found, "choose", None)):
        raise InvalidSetup(f"{own.class_name} in {own.path.name} needs a method choose(view).")
    return found, "seed" in inspect.signature(found).parameters
