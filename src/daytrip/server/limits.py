"""How much, and how fast. docs/protocol.md states those that a page or a player can meet."""

from ipaddress import ip_address
from time import monotonic

from daytrip.server.refusal import Refusal

MESSAGE_BYTES = 4 * 2**10
REQUEST_BYTES = 512 * 2**10  # room for an edition as JSON
UNSENT_BYTES = 8 * 2**20  # a socket this far behind is dropped, and catches up by reconnecting
LARGE_FILE_BYTES = 2**20
FILES_WAITING = 16
NAME_LENGTH = 24
UPDATES_IN_A_GAME = 20_000
UPDATES_IN_THE_LOG = 200

SOCKETS = 10_000
SOCKETS_AT_A_TABLE = 64
SOCKETS_FROM_AN_ADDRESS = 256
TABLES_IN_MEMORY = 5_000
TABLES_STORED = 1_000_000
TABLES_LISTED = 100

# Each is (so many a second, in bursts of so many).
MESSAGES = (150, 300)
FAVOURS = (1, 5)  # reactions and hints
CHORES = (2, 60)  # new tables, uploads, replays and QR codes

IDLE_SECONDS = 600
CROWDED_IDLE_SECONDS = 5  # when memory is full
BUSY_SECONDS = 1  # waiting for a database that something else has locked
RETRY_SECONDS = 1  # before a bot tries again to have its move stored
OFFER_SECONDS = 600
LOST_DEVICE_SECONDS = 120
UNATTENDED_PAUSE_SECONDS = 2
OWN_BOT_SECONDS = 30


class Allowance:
    """A token bucket."""

    __slots__ = ("_burst", "_left", "_rate", "_then")

    def __init__(self, rate: float, burst: float) -> None:
        self._rate, self._burst = rate, burst
        self._left, self._then = burst, monotonic()

    def spend(self) -> None:
        now = monotonic()
        self._left = min(self._burst, self._left + (now - self._then) * self._rate)
        self._then = now
        if self._left < 1:
            raise Refusal("too_fast")
        self._left -= 1


def is_local(address: str) -> bool:
    try:
        return ip_address(address).is_loopback
    except ValueError:
        return address == "localhost"
