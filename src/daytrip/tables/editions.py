"""The editions that tables play."""

from functools import cache

from daytrip import registry
from daytrip.engine.definition import Edition, Json
from daytrip.engine.errors import InvalidEdition, InvalidSetup
from daytrip.tables.replies import CheckedDraft, CheckedEdition, EditionFile


@cache
def shipped() -> dict[tuple[str, str], str]:
    """What requests call each shipped edition, by its game and its own name."""
    return {
        (game, definition.edition(name).name): name
        for game, definition in registry.GAMES.items()
        for name in definition.editions
    }


def shipped_name(edition: Edition) -> str | None:
    return shipped().get((edition.definition.name, edition.name))


def own(game: str, data: Json) -> Edition:
    return registry.find_edition(game, registry.edition_from(data))


def at_level(edition: Edition, practice: str | None, level: int) -> Edition:
    if remake := edition.definition.practices.get(practice or ""):
        return remake(edition, level)
    raise InvalidSetup("Only one of the game's practices has levels.")


def checked(content: bytes) -> CheckedEdition:
    edition = registry.read_edition(content)
    return CheckedEdition(edition.definition.name, edition.name, edition.data)


def read_draft(content: bytes) -> CheckedEdition:
    draft = registry.read_draft(content)
    return CheckedEdition(draft["game"], draft["name"], draft)


def checked_draft(data: Json) -> CheckedDraft:
    try:
        return CheckedDraft((), registry.edition_from(data).data)
    except InvalidEdition as error:
        return CheckedDraft(error.problems, None)


def written(data: Json) -> EditionFile:
    from daytrip.engine.toml import as_toml  # slow to import, and seldom wanted

    text = as_toml(registry.edition_from(data).data)
    registry.read_edition(text.encode())  # refuses a file that would be too large to open
    return EditionFile(text)
