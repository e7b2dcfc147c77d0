"""Finished games with every secret shown: as a record to keep, or as frames to step through."""

import msgspec
from msgspec.structs import replace

from daytrip import registry
from daytrip.engine.definition import Json
from daytrip.engine.errors import problem
from daytrip.engine.game import Chance, Game
from daytrip.engine.record import Record, damaged, read_record, refusal
from daytrip.engine.toy import Recording
from daytrip.server import limits, store
from daytrip.server.messages import encode
from daytrip.server.refusal import Refusal
from daytrip.server.table import Table
from daytrip.server.toy_run import toy_result


async def record_of(table: Table) -> Record:
    if table.phase != "over":
        raise Refusal("not_over")
    play, recordings = table.playing, await store.recordings(table.database, table.id)
    return replace(
        play.game.record(),
        names=[seat.name for seat in table.seating.seats],
        toys={play.toy_steps[rev]: recording for rev, recording in recordings.items()},
    )


def replay_of(content: bytes) -> bytes:
    """A record's file as the page's replay, cut into frames just as a table cuts its updates."""
    record = read_record(content)
    frames: list[msgspec.Raw] = []
    events: list[Json] = []
    toys: list[Json] = []
    for step, game in enumerate(registry.replaying(record)):
        events += game.events
        chance = game.chance
        if chance and not chance.toy and step < len(record.steps):
            continue
        if len(frames) == limits.UPDATES_IN_A_GAME:
            what, mend = "The page shows games of up to {most} moves.", "Use `daytrip replay`."
            raise refusal(problem(("steps",), "long_game", what, mend, most=len(frames)), step)
        frame = {"step": step, "events": events, "toys": toys, "view": game.reveal()}
        frames.append(msgspec.Raw(encode(frame)))
        events = []
        toys = [_toy_at(record, step, chance)] if chance and step < len(record.steps) else []
    return encode({**_cover(record, game), "frames": frames})


def _toy_at(record: Record, step: int, chance: Chance) -> Json:
    try:
        recording = msgspec.convert(record.toys.get(step), Recording | None)
        if recording and recording.toy != chance.toy:
            raise msgspec.ValidationError(f"It is not of the {chance.toy}")
    except msgspec.ValidationError as error:
        raise refusal(damaged(("steps", step), error), step + 1) from None
    return toy_result(chance, recording, record.steps[step][1])


def _cover(record: Record, game: Game) -> Json:
    setup, names = game.setup, dict(enumerate(record.names))
    return {
        "game": game.edition.definition.name,
        "edition": game.edition.data,
        "house_rules": setup.house_rules,
        "first": setup.first,
        "seats": [
            {"name": names.get(seat, "")[: limits.NAME_LENGTH], "character": setup.character(seat)}
            for seat in range(setup.players)
        ],
    }
