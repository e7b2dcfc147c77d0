"""The editions in use. However many tables play one, memory holds it once."""

import hashlib
from functools import cache
from weakref import WeakValueDictionary

from daytrip import registry
from daytrip.engine.definition import Edition
from daytrip.tables.messages import TableWanted, encode
from daytrip.tables.replies import CheckedEdition

IN_USE: WeakValueDictionary[str, Edition] = WeakValueDictionary()
"""By digest."""


def digest_of(edition: Edition) -> str:
    return hashlib.sha256(encode(edition.data)).hexdigest()[:32]


def shared(edition: Edition) -> Edition:
    return IN_USE.setdefault(digest_of(edition), edition)


@cache
def shipped() -> dict[tuple[str, str], str]:
    """What requests call each shipped edition, by its game and its own name."""
    return {
        (game, shared(definition.edition(name)).name): name
        for game, definition in registry.GAMES.items()
        for name in definition.editions
    }


def wanted_by(table: TableWanted) -> Edition:
    definition = registry.definition_of(table.game)
    if isinstance(table.edition, str):
        return definition.edition(table.edition)  # only ever a shipped name, never a path
    return shared(registry.find_edition(definition.name, registry.edition_from(table.edition)))


def checked(content: bytes) -> CheckedEdition:
    edition = registry.read_edition(content)
    return CheckedEdition(edition.definition.name, edition.name, edition.data)
