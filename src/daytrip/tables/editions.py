"""The editions that tables play."""

from functools import cache

from daytrip import registry
from daytrip.engine.definition import Edition, Json
from daytrip.engine.errors import InvalidSetup
from daytrip.tables.replies import CheckedEdition
from daytrip.tables.store import edition_row


@cache
def shipped() -> dict[str, str]:
    """What requests call each shipped edition, by its digest: an edited copy may keep its name."""
    return {
        edition_row(definition.edition(name))[0]: name
        for definition in registry.GAMES.values()
        for name in definition.editions
    }


def shipped_name(edition: Edition) -> str | None:
    named = edition.definition.edition
    same = (name for name in edition.definition.editions if named(name).data == edition.data)
    return next(same, None)


def own(game: str, data: Json) -> Edition:
    return registry.find_edition(game, registry.edition_from(data))


def at_level(edition: Edition, practice: str | None, level: int) -> Edition:
    if remake := edition.definition.practices.get(practice or ""):
        return remake(edition, level)
    raise InvalidSetup("Only one of the game's practices has levels.")


def checked(content: bytes) -> CheckedEdition:
    edition = registry.read_edition(content)
    return CheckedEdition(edition.definition.name, edition.name, edition.data)
