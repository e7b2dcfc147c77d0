"""Finished games with every secret shown: as a record, frames to step through, or a chart."""

import msgspec
from msgspec.structs import replace

from daytrip import registry
from daytrip.bots import coach
from daytrip.engine.errors import problem
from daytrip.engine.game import Chance, Game
from daytrip.engine.presentation import Data
from daytrip.engine.record import Record, damaged, read_record, refusal
from daytrip.engine.view import revealed
from daytrip.tables import limits, store
from daytrip.tables.messages import encode, encoded
from daytrip.tables.refusal import Refusal
from daytrip.tables.replies import Replay, ReplayFrame, ReplaySeat, ToyResult
from daytrip.tables.table import Table
from daytrip.tables.toy_run import toy_result


async def record_of(table: Table) -> bytes:
    if table.phase != "over":
        raise Refusal("not_over")
    play, recordings = table.playing, await store.recordings(table.database, table.id)
    seats = table.seating.seats
    return replace(
        play.game.record(),
        names=[seat.name for seat in seats],
        faces=[(seat.face, seat.age, seat.hat) for seat in seats]
        if any(seat.face is not None for seat in seats)
        else [],
        toys={play.toy_steps[rev]: recording for rev, recording in recordings.items()},
    ).encode()


def chances_in(content: bytes) -> bytes:
    return encode(coach.chances(read_record(content)))


def replay_of(content: bytes) -> bytes:
    """A record's file as the page's replay, cut into frames just as a table cuts its updates."""
    record = read_record(content)
    frames: list[ReplayFrame] = []
    events: list[Data] = []
    toys: list[ToyResult] = []
    for step, game in enumerate(registry.replaying(record)):
        events += game.event_data
        chance = game.chance
        if chance and not chance.toy and step < len(record.steps):
            continue
        if len(frames) == limits.UPDATES_IN_A_GAME:
            what, mend = "The page shows games of up to {most} moves.", "Use `daytrip replay`."
            raise refusal(problem(("steps",), "long_game", what, mend, most=len(frames)), step)
        frames.append(encoded(ReplayFrame(step, events, toys, revealed(game.edition, game._state))))
        events = []
        toys = [_toy_at(record, step, game, chance)] if chance and step < len(record.steps) else []
    return encode(_replay(record, game, frames))


def _toy_at(record: Record, step: int, game: Game, chance: Chance) -> ToyResult:
    toy, stored = game.edition.definition.toys[chance.toy or ""], record.toys.get(step)
    try:
        recording = None if stored is None else toy.read_recording(stored)
        if recording and recording.toy != chance.toy:
            raise msgspec.ValidationError(f"It is not of the {chance.toy}")
    except msgspec.ValidationError as error:
        raise refusal(damaged(("steps", step), error), step + 1) from None
    return toy_result(chance, recording, record.steps[step][1])


def _replay(record: Record, game: Game, frames: list[ReplayFrame]) -> Replay:
    edition, setup, names = game.edition, game.setup, dict(enumerate(record.names))
    faces = dict(enumerate(record.faces))
    seats = [
        ReplaySeat(
            names.get(seat, "")[: limits.NAME_LENGTH],
            setup.character(seat),
            *faces.get(seat, (None, None, "none")),
        )
        for seat in range(setup.players)
    ]
    return Replay(
        edition.definition.name, edition.data, setup.house_rules, setup.first, seats, frames
    )
