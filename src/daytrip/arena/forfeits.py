"""How a user's bot can fail in a game, and the words for it."""

from collections.abc import Sequence
from shlex import join

from msgspec import Struct

from daytrip.arena.loops import DEALS
from daytrip.engine.errors import DaytripError, InvalidSetup

MOVE_SECONDS = 60.0
MAKING = 10
"""A constructor may read a checkpoint, so it has the time of this many moves."""
MAX_CAUSE = 1000


class Forfeit(Struct, frozen=True):
    seat: int
    move: int
    cause: str
    """What the bot did, as the rest of a sentence."""

    def told(self, bot: str, again: str) -> str:
        cause = printable(self.cause)
        return f"At move {self.move}, the bot {printable(bot)} in seat {self.seat} {cause}\n{again}"


class BotFailed(DaytripError):
    """A bot raised an error, chose an illegal move, ran out of time or ended its process."""

    def __init__(self, bot: str, seat: int, move: int, cause: str, again: str) -> None:
        self.bot, self.forfeit = bot, Forfeit(seat, move, printable(cause[:MAX_CAUSE]))
        super().__init__(self.forfeit.told(bot, again))


def to_repeat(seed: int, bots: Sequence[str], games: int = 1) -> str:
    # Under DEALS, a seed seats the bots as they are named. Only a match has others.
    match = f"a match of {join(map(printable, bots))}" if seed < DEALS else "the same match"
    return f"To repeat it, run {match} with --seed {seed} --games {games}"


def printable(text: str) -> str:
    """With escapes for whatever a terminal would obey, or UTF-8 cannot hold."""
    return "".join(letter if letter.isprintable() else ascii(letter)[1:-1] for letter in text)


def printable_lines(text: str) -> str:
    return "\n".join(map(printable, text.split("\n")))


def checked_seconds(seconds: float | None) -> float:
    if seconds is None:
        return MOVE_SECONDS
    if not hasattr(seconds, "__float__") or not float(seconds) > 0:
        raise InvalidSetup(f"A move's limit is a number of seconds above 0, not {seconds!r}.")
    return float(seconds)
