"""Holding a port, and spelling the address that reaches it."""

import os
import socket

from daytrip.engine.errors import DaytripError

BACKLOG = 2048


def listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        listener = socket.create_server((host, port), family=family, backlog=BACKLOG)
    except OSError as error:
        cause = os.strerror(error.errno) if error.errno and error.errno > 0 else "no such address"
        raise DaytripError(
            f"Daytrip cannot listen on {host}, port {port}: {cause}. Try another --port or --host."
        ) from None
    # Linux would resend to a sleeping tablet for a quarter of an hour, and so keep it present.
    if (give_up_after := getattr(socket, "TCP_USER_TIMEOUT", None)) is not None:
        listener.setsockopt(socket.IPPROTO_TCP, give_up_after, 30_000)
    return listener


def url(host: str, port: int) -> str:
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"
