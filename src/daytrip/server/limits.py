"""The server's own limits. Those of any host's tables are in `tables.limits`."""

import sys
from ipaddress import ip_address

UNSENT_BYTES = 8 * 2**20  # a socket this far behind is dropped, and catches up by reconnecting
LARGE_FILE_BYTES = 2**20
WAITING_FILE_BYTES = 512 * 2**20
SOCKETS = 300 if sys.platform == "win32" else 20_000  # its select() takes 512, requests included
ADDRESSES_REMEMBERED = 50_000
FREE_BYTES_KEPT = 100 * 2**20  # on the disk, for the games in play

DAY = 24 * 3600

# For one address, which a whole class may share.
SOCKETS_FROM_AN_ADDRESS = 256
OPEN_REQUESTS = 256
BODY_BYTES_HELD = 128 * 2**20
STORED_BYTES_A_DAY = 64 * 2**20
BYTES_TO_FINISH_GAMES = 32 * 2**20
ADDRESS_SECONDS = 2 * DAY  # by when all its allowances are whole again

# Each is (so many a second, in bursts of so many).
REQUESTS = (200, 2_000)
COSTLY_REQUESTS = (10, 300)
MESSAGES_FROM_AN_ADDRESS = (2_000, 4_000)
WRONG_CODES = (1 / 60, 20)
WRONG_CODES_IN_ALL = (1, 1_000)
LOG_LINES = (0.2, 1_000)

BUSY_SECONDS = 1  # waiting for a database that something else has locked
IDLE_PROCESS_SECONDS = 60  # before the process that reads large files ends
OWN_BOT_SECONDS = 30
EXPIRY_SECONDS = 3600  # between looks for what has expired
ERASURE_REST = 1_000  # times as long as the last rewrite of the database took
ERASURE_RETRY_SECONDS = 60
NETWORK_CHECK_SECONDS = 2  # between looks at whether the machine's number has changed


def is_local(address: str) -> bool:
    try:
        return ip_address(address).is_loopback
    except ValueError:
        return address == "localhost"
