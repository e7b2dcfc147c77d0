"""How much one address may add to the disk in a day."""

import shutil
from collections.abc import Sequence
from pathlib import Path

from daytrip.server import limits
from daytrip.server.visitors import asking
from daytrip.tables.database import Statement
from daytrip.tables.refusal import Refusal

PAGE_BYTES = 4096
ROW_BYTES = 64
TABLE_BYTES = 32 * 2**10
"""Covers a table's seats and its toy in play, which are replaced and never added to."""


def _on_disk(values: Sequence[object]) -> int:
    """About the most that SQLite takes: a page may be half empty, and a long row spills over."""
    texts = (value.encode() if isinstance(value, str) else value for value in values)
    size = ROW_BYTES + sum(len(text) for text in texts if isinstance(text, bytes))
    return 2 * size if size < PAGE_BYTES // 5 else size + PAGE_BYTES


def charge(statements: Sequence[Statement], folder: Path) -> None:
    """New games are refused first, so that those in play can finish. Deleting never is."""
    if (visitor := asking.get()) is None:
        return
    tables = sum(query.startswith("INSERT INTO tables") for query, _ in statements)
    added = (values for query, values in statements if query.startswith("INSERT"))
    cost = tables * TABLE_BYTES + sum(map(_on_disk, added))
    if visitor.stored_bytes.left < cost + (limits.BYTES_TO_FINISH_GAMES if tables else 0):
        raise Refusal("daily_limit")
    if tables and shutil.disk_usage(folder).free < limits.FREE_BYTES_KEPT:
        raise Refusal("server_full")
    visitor.stored_bytes.spend(cost)
