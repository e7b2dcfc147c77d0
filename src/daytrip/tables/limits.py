"""How much, and how fast. docs/hosts/protocol.md states those that a page or a player can meet."""

from time import monotonic

from daytrip.tables.refusal import Refusal

MESSAGE_BYTES = 4 * 2**10
REQUEST_BYTES = 512 * 2**10  # room for an edition as JSON
NAME_LENGTH = 24
UPDATES_IN_A_GAME = 20_000
UPDATES_IN_THE_LOG = 200

SOCKETS_AT_A_TABLE = 64
TABLES_IN_MEMORY = 5_000
TABLES_STORED = 1_000_000
FINISHED_TABLES_LISTED = 100
REMOVED_GUESTS_REMEMBERED = 8
ARRIVALS_WAITING = 8
PRACTICES_A_DEVICE, PRACTICES_STORED = 16, 2_000  # the latest
BUMPS_IN_A_PRACTICE = 200

# Each is (so many a second, in bursts of so many).
MESSAGES = (150, 300)
HINTS_AND_REACTIONS = (1, 5)

IDLE_SECONDS = 600
CROWDED_IDLE_SECONDS = 5  # when memory is full
RETRY_SECONDS = 1  # before a bot tries again to have its move stored
OFFER_SECONDS = 600
UNSTARTED_SECONDS = 14 * 24 * 3600  # since anyone last joined the lobby
UNATTENDED_PAUSE_SECONDS = 2


class Allowance:
    """A token bucket."""

    __slots__ = ("_burst", "_left", "_rate", "_then")

    def __init__(self, rate: float, burst: float) -> None:
        self._rate, self._burst = rate, burst
        self._left, self._then = burst, monotonic()

    @property
    def left(self) -> float:
        now = monotonic()
        self._left = min(self._burst, self._left + (now - self._then) * self._rate)
        self._then = now
        return self._left

    def take(self, amount: float = 1) -> bool:
        if enough := self.left >= amount:
            self._left -= amount
        return enough

    def borrow(self) -> float:
        """Take one whether or not it is there, and give the seconds until it would have been."""
        self._left = self.left - 1
        return max(0, -self._left / self._rate)

    def spend(self, amount: float = 1) -> None:
        if not self.take(amount):
            raise Refusal("too_fast")
