"""A bot of the user's own: a class, named as file.py:Class or module:Class.

Its constructor's arguments may follow, as in file.py:Class:weights.npz,temperature=0.5
"""

import ast
import hashlib
import inspect
import os
import pickle
import re
import sys
import traceback
import warnings
from collections.abc import Container, Sized
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cache, cached_property, lru_cache, partial
from importlib import import_module
from pathlib import Path
from types import ModuleType
from typing import TYPE_CHECKING, Any, Protocol

from daytrip.bots.copies import made_and_pickled
from daytrip.engine.errors import InvalidSetup

if TYPE_CHECKING:  # The app has no NumPy.
    import numpy as np
    from numpy.typing import ArrayLike, NDArray

_NAME = re.compile(r"(.+?\.py|[\w.]+):([^\W\d]\w*)(?::(.*))?", re.DOTALL | re.IGNORECASE)
_ARGUMENT = re.compile(r"""\s*(?:([^\W\d]\w*)\s*=\s*)?("[^"]*"|'[^']*'|[^,]*?)\s*,""")


class BatchedBot(Protocol):
    def choose_batch(
        self, observations: "NDArray[np.int8]", masks: "NDArray[np.bool_]"
    ) -> "ArrayLike":
        """A legal action for each row."""


@dataclass(frozen=True)
class OwnBot:
    """Makes the bot. It carries its file's text, so that it can be sent to another machine."""

    home: Path | str
    """A file, or the name of an installed module."""
    source: bytes
    class_name: str
    arguments: str
    _pickled: dict[object, bytes | None] = field(default_factory=dict, compare=False, repr=False)
    """A new bot, or None if it cannot be copied, under the stamps that its files then had."""

    @property
    def kind(self) -> type:
        module = _module(self.home, self.source)
        found = getattr(module, self.class_name, None)
        if not isinstance(found, type):
            raise InvalidSetup(f"{Path(self.home).name} has no class {self.class_name}.")
        return found

    @property
    def plays(self) -> str | None:
        return game_of(self.kind)

    @cached_property
    def places(self) -> list[Path]:
        """The arguments as paths. Any may name a file, even one that reads as a number."""
        given = _ARGUMENT.findall(f"{self.arguments},")
        values = ((text, _value(text)) for _, text in given)
        texts = (value if isinstance(value, str) else text for text, value in values if value != "")
        return [Path(os.path.expanduser(text)) for text in texts]  # noqa: PTH111

    def __call__(self, seed: int | None = None) -> Any:
        """A new bot. One that may have read a checkpoint is a copy of the first, if it can be."""
        kind, (ordered, named), stamps = self.kind, _parsed(self.arguments), self._stamps()
        make = partial(made, kind, seed, *ordered, **named)
        if _takes_seed(kind, ordered, named) or not (stamps or is_batched(kind)):
            return make()
        if stamps in self._pickled:
            pickled = self._pickled.get(stamps)
            return pickle.loads(pickled) if pickled else make()
        self._pickled.clear()
        bot, self._pickled[stamps] = made_and_pickled(make)
        return bot

    def _stamps(self) -> tuple[object, ...]:
        stamps = []
        for place in self.places:
            with suppress(OSError, ValueError):  # Most arguments name no file.
                stamps.append(stamp_of(place))
        return tuple(stamps)


def stamp_of(path: Path) -> object:
    """Changes whenever the file does."""
    stat = path.stat()
    return stat.st_size, stat.st_mtime_ns, stat.st_ctime_ns


def made(kind: type, seed: int | None, /, *ordered: Any, **named: Any) -> Any:
    """A new bot, which is given the seed if it has a parameter of that name and no other value."""
    if seed is not None and _takes_seed(kind, ordered, named):
        named["seed"] = seed
    return kind(*ordered, **named)


def _takes_seed(kind: type, ordered: Sized, named: Container[str]) -> bool:
    return "seed" in _parameters(kind)[len(ordered) :] and "seed" not in named


def find(name: str) -> OwnBot:
    """The bot that a name means. None of its code is run."""
    if not (parts := _NAME.fullmatch(name)):
        raise InvalidSetup(
            f"Name a bot of your own as file.py:Class or module:Class, not as {name!r}."
        )
    typed, class_name, arguments = parts.groups("")
    home: Path | str = typed
    source = b""
    if typed.lower().endswith(".py"):
        try:
            path = Path(typed).expanduser().resolve()
            home, source = path, path.read_bytes()
        except OSError as error:
            raise InvalidSetup(f"Cannot read the bot in {home}: {error.strerror}.") from None
    return OwnBot(home, source, class_name, arguments)


def load(name: str) -> OwnBot:
    """Run the file or module that a name begins with, and check its class and arguments."""
    own = find(name)
    home, class_name, arguments = own.home, own.class_name, own.arguments
    check_chooses(own.kind, f"{class_name} in {Path(home).name}")
    ordered, named = _parsed(arguments)
    try:
        inspect.signature(own.kind).bind_partial(*ordered, **named)
    except TypeError as error:
        raise InvalidSetup(f"{class_name} cannot take {arguments!r}: {error}.") from None
    return own


def is_batched(bot: object) -> bool:
    return callable(getattr(bot, "choose_batch", None))


def is_bot(bot: object) -> bool:
    return callable(getattr(bot, "choose", None)) or is_batched(bot)


def check_chooses(bot: object, name: str) -> None:
    if not is_bot(bot):
        raise InvalidSetup(
            f"{name} needs a method choose(view) or choose_batch(observations, masks)."
        )


def game_of(bot: object) -> str | None:
    """A bot, or its class, that is made for one game says so with `plays = "goofy"`."""
    made_for = getattr(bot, "plays", None)
    return made_for.strip().lower() if isinstance(made_for, str) else None


def what_went_wrong(error: BaseException, path: object) -> str:
    """An error in one line, with the last line of the user's file that it passed through."""
    lines = [
        at.lineno for at in traceback.extract_tb(error.__traceback__) if at.filename == str(path)
    ]
    where = f" ({Path(str(path)).name}, line {lines[-1]})" if lines else ""
    return f"{type(error).__name__}: {error}{where}"


@lru_cache(maxsize=256)
def _parameters(kind: type) -> tuple[str, ...]:
    return tuple(inspect.signature(kind).parameters)


@cache
def _parsed(arguments: str) -> tuple[list[Any], dict[str, Any]]:
    given = _ARGUMENT.findall(f"{arguments},") if arguments else []
    ordered = [_value(text) for key, text in given if not key]
    return ordered, {key: _value(text) for key, text in given if key}


def _value(text: str) -> object:
    """A number, True, False or None. Anything else is text, without the quotes it may be in."""
    if len(text) > 1 and text[0] == text[-1] in "'\"":
        return text[1:-1]
    try:
        with warnings.catch_warnings(action="ignore"):
            value = ast.literal_eval(text.capitalize())
    except (ValueError, SyntaxError, TypeError):
        return text
    return value if isinstance(value, int | float | None) else text


@cache
def _module(home: Path | str, source: bytes) -> ModuleType:
    try:
        return import_module(home) if isinstance(home, str) else _script(home, source)
    except (Exception, SystemExit) as error:
        cause = what_went_wrong(error, home)
        raise InvalidSetup(f"Cannot load {Path(home).name}. {cause}") from error


def _script(path: Path, source: bytes) -> ModuleType:
    module = ModuleType(f"daytrip_own_bot_{hashlib.sha256(bytes(path) + source).hexdigest()[:16]}")
    module.__file__ = str(path)
    # As for a script: dataclasses look their module up, and the file may import its neighbours.
    sys.modules[module.__name__] = module
    sys.path.append(str(path.parent))
    exec(compile(source, path, "exec", dont_inherit=True), vars(module))
    return module
