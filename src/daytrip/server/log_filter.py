"""A visitor can make the server log a line at will, and must not fill the disk that way."""

import logging
from collections import defaultdict

from daytrip.server import limits
from daytrip.tables.limits import Allowance


class Rationed(logging.Filter):
    """Each line of code has its own ration, so a flood of one hides no other."""

    def __init__(self) -> None:
        super().__init__()
        self._rations: dict[object, Allowance] = defaultdict(lambda: Allowance(*limits.LOG_LINES))

    def filter(self, record: logging.LogRecord) -> bool:
        return self._rations[record.pathname, record.lineno].take()
