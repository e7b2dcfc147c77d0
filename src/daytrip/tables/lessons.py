"""A lesson: a whole game for two, by the rules, whose every move and outcome follows a script.

Each game's script is in its `lesson.py`. Seat 0 is the learner, and wins.
"""

from importlib import import_module

from msgspec.structs import replace

from daytrip.engine.definition import Definition, Edition, Setup
from daytrip.engine.errors import InvalidSetup
from daytrip.engine.record import Step
from daytrip.tables import editions
from daytrip.tables.seating import HUMAN, OPEN_HANDS, Seating

EDITION, SETUP = "short", Setup(2, characters=(0, 1))


def arrange(seating: Seating, definition: Definition) -> None:
    """Make a lesson of a new table. Of all that was asked for, it keeps who is playing."""
    seats = seating.seats
    if len(seats) != SETUP.players or seats[0].player != HUMAN or not seating.full:
        raise InvalidSetup(
            "A lesson is for a person, with one other person or a bot, on one device."
        )
    seating.lesson, seating.hints, seating.practice = True, False, None
    seating.first, seating.auto = SETUP.first, frozenset()
    shared = seats[1].is_person and OPEN_HANDS in definition.house_rules
    seating.house_rules = (OPEN_HANDS,) if shared else ()
    for seat, character in zip(seats, SETUP.characters, strict=True):
        seat.character, seat.head_start, seat.auto = character, 0, frozenset()
        seat.help = "together" if seat.is_person and definition.toys else "none"


def graduate(seating: Seating) -> None:
    """The same people play a real game, with all the help that fair play gives."""
    seating.lesson, seating.hints = False, True
    seating.auto = frozenset({"first", OPEN_HANDS})
    for seat in seating.seats:
        seat.help, seat.auto = "none", frozenset({"help", "head_start"})


def script_for(edition: Edition, seating: Seating) -> tuple[Step, ...]:
    """Empty for a real game, and for a stored lesson whose edition has been retuned since."""
    definition = edition.definition
    if not (
        seating.lesson
        and editions.shipped_name(edition) == EDITION
        and replace(seating.setup, house_rules=()) == SETUP
    ):
        return ()
    script: tuple[Step, ...] = import_module(f"daytrip.games.{definition.name}.lesson").SCRIPT
    return script
