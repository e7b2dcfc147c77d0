"""The server's own limits. Those of any host's tables are in `tables.limits`."""

import sys
from ipaddress import ip_address

UNSENT_BYTES = 8 * 2**20  # a socket this far behind is dropped, and catches up by reconnecting
LARGE_FILE_BYTES = 2**20
WAITING_FILE_BYTES = 512 * 2**20
SOCKETS = 300 if sys.platform == "win32" else 20_000  # its select() takes 512, requests included
SOCKETS_FROM_AN_ADDRESS = 256
COSTLY_REQUESTS = (10, 300)  # a second, and in a burst: a whole class may share one address

BUSY_SECONDS = 1  # waiting for a database that something else has locked
IDLE_PROCESS_SECONDS = 60  # before the process that reads large files ends
OWN_BOT_SECONDS = 30
NETWORK_CHECK_SECONDS = 2  # between looks at whether the machine's number has changed


def is_local(address: str) -> bool:
    try:
        return ip_address(address).is_loopback
    except ValueError:
        return address == "localhost"
