"""Finding the modules that are part of a user's bot, from its import statements."""

import ast
import sys
import warnings
from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import lru_cache
from importlib.machinery import ModuleSpec, PathFinder
from importlib.util import find_spec, resolve_name
from itertools import accumulate
from pathlib import Path

from daytrip.bots.own import OwnBot
from daytrip.engine.errors import InvalidSetup

_LIBRARIES = {"site-packages", "dist-packages"}


def modules_of(bot: OwnBot) -> dict[str, Path]:
    """Those that it imports, however indirectly, from its own package or from outside any library.

    Its own file is not among them, since the bot carries that.
    """
    if isinstance(bot.home, Path):
        beside, due = [str(bot.home.parent)], [*_imports(bot.source, "")]
    else:
        beside, due = [], [bot.home]
    due.append(bot.kind.__module__)
    packages = {name.partition(".")[0] for name in (str(bot.home), bot.kind.__module__)}
    found: dict[str, Path] = {}
    specs: dict[str, ModuleSpec | None] = {}
    while due:
        for name in accumulate(due.pop().split("."), "{}.{}".format):
            if name in specs:
                continue
            parent, _, last = name.rpartition(".")
            if not parent:
                spec = _top_level(name, beside, name in packages)
            elif (above := specs[parent]) and above.submodule_search_locations:
                spec = PathFinder.find_spec(last, list(above.submodule_search_locations))
            else:
                spec = None
            specs[name] = spec
            if spec and spec.origin and (path := Path(spec.origin)).is_file():
                found[name] = path
                if path.suffix == ".py":
                    package = name if spec.submodule_search_locations else parent
                    due += _imports(path.read_bytes(), package)
    return found


def _top_level(name: str, beside: list[str], is_the_bots: bool) -> ModuleSpec | None:
    if name == "daytrip" or name in sys.stdlib_module_names:
        return None
    if (spec := PathFinder.find_spec(name, beside)) and spec.origin:
        return spec
    with suppress(ValueError):  # A module that was made in memory has no spec.
        if spec := find_spec(name):
            place = Path(spec.origin or next(iter(spec.submodule_search_locations or ()), ""))
            return spec if is_the_bots or _LIBRARIES.isdisjoint(place.parts) else None
    return None


@lru_cache(maxsize=4096)
def _imports(source: bytes, package: str) -> tuple[str, ...]:
    try:
        with warnings.catch_warnings(action="ignore"):
            return tuple(_named_in(ast.parse(source), package))
    except (SyntaxError, ValueError):  # The bot may never come to import it.
        return ()


def _named_in(tree: ast.Module, package: str) -> Iterator[str]:
    for node in ast.walk(tree):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and node.level <= len(package and package.split(".")):
            base = resolve_name("." * node.level + (node.module or ""), package)
            yield from (f"{base}.{alias.name}" for alias in node.names)


def check_apart(bots: Iterable[OwnBot]) -> None:
    """A process has one module of each name, so one of two bots would play by the other's."""
    homes = {bot.home: bot for bot in bots}
    first: dict[str, Path] = {}
    for bot in homes.values() if len(homes) > 1 else ():
        for name, path in modules_of(bot).items():
            if (other := first.setdefault(name, path)).read_bytes() != path.read_bytes():
                raise InvalidSetup(
                    f"Two bots each import a different {name}: {other} and {path}. Rename one."
                )
