"""The editions that tables play."""

from functools import cache

from daytrip import registry
from daytrip.engine.definition import Edition, Json
from daytrip.tables.replies import CheckedEdition


@cache
def shipped() -> dict[tuple[str, str], str]:
    """What requests call each shipped edition, by its game and its own name."""
    return {
        (game, definition.edition(name).name): name
        for game, definition in registry.GAMES.items()
        for name in definition.editions
    }


def own(game: str, data: Json) -> Edition:
    return registry.find_edition(game, registry.edition_from(data))


def checked(content: bytes) -> CheckedEdition:
    edition = registry.read_edition(content)
    return CheckedEdition(edition.definition.name, edition.name, edition.data)
