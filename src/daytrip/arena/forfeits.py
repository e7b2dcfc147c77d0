"""How a user's bot can fail in a game, and the words for it."""

from collections.abc import Sequence
from shlex import join

from msgspec import Struct

from daytrip.arena.schedule import DEALS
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

    def told(self, seed: int, bots: Sequence[str]) -> str:
        names = [printable(bot) for bot in bots]
        # Under DEALS, a seed seats the bots as they are named. Only a match has others.
        again = f"a match of {join(names)}" if seed < DEALS else "the same match"
        return (
            f"At move {self.move}, the bot {names[self.seat]} in seat {self.seat} "
            f"{printable(self.cause)}\nTo repeat it, run {again} with --seed {seed} --games 1"
        )


class BotFailed(DaytripError):
    """A bot raised an error, chose an illegal move, ran out of time or ended its process."""

    def __init__(self, seed: int, bots: Sequence[str], seat: int, move: int, cause: str) -> None:
        self.forfeit = Forfeit(seat, move, printable(cause[:MAX_CAUSE]))
        super().__init__(self.forfeit.told(seed, bots))


def was_thinking(seed: int, bot: str, move: int) -> str:
    return f"The bot {printable(bot)} was thinking, at move {move} of the game with seed {seed}."


def printable(text: str) -> str:
    """With escapes for whatever a terminal would obey, or UTF-8 cannot hold."""
    return "".join(letter if letter.isprintable() else ascii(letter)[1:-1] for letter in text)


def checked_seconds(seconds: float | None) -> float:
    if seconds is None:
        return MOVE_SECONDS
    if not hasattr(seconds, "__float__") or not float(seconds) > 0:
        raise InvalidSetup(f"A move's limit is a number of seconds above 0, not {seconds!r}.")
    return float(seconds)
