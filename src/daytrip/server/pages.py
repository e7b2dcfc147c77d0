"""The rows that are left in a damaged SQLite file, by https://sqlite.org/fileformat.html.

SQLite reaches nothing below a spoilt page. Its own recovery does, but is in no build for Python.
"""

import os
import struct
from collections.abc import Iterator
from contextlib import suppress
from typing import BinaryIO

Row = tuple[int | float | str | bytes | None, ...]

MAGIC = b"SQLite format 3\0"
USUAL_PAGE_BYTES = 4096
DEEPEST = 20  # SQLite's own limit

# A table without rowids is kept as an index, and so has rows in its inner pages too.
INNER_INDEX, INNER_TABLE, LEAF_INDEX, LEAF_TABLE = KINDS = 2, 5, 10, 13
_INTEGER_BYTES = {1: 1, 2: 2, 3: 3, 4: 4, 5: 6, 6: 8}
_CONSTANTS = {0: None, 8: 0, 9: 1}
_UNREADABLE = (ValueError, LookupError, struct.error)


class Pages:
    def __init__(self, file: BinaryIO) -> None:
        self._file, self._size = file, 100
        header = self._page(1)
        if not header.startswith(MAGIC) or len(header) < 100:
            header = bytes(100)
        size, count, first_free, version = struct.unpack_from(">16xH10xII24xI", header)
        self.version: int | None = version or None
        self._size = 2**16 if size == 1 else size if size >= 512 else USUAL_PAGE_BYTES
        self._count = -(-file.seek(0, os.SEEK_END) // self._size)
        self._last = max(self._count, count or 2**24)
        self._reached: set[int] = set()
        self._of_trees: set[int] = set()
        self._children: set[int] = set()
        self.faults = max(0, count - self._count) + self._survey(first_free)
        """How many pages are lost, and how many rows on the others have been found unreadable."""

    def _page(self, number: int) -> bytes:
        try:
            self._file.seek((number - 1) * self._size)
            return self._file.read(self._size)
        except OSError:  # a bad sector
            return b""

    def _survey(self, first_free: int) -> int:
        """Find the trees' pages, and count those that are of no known kind. Each is known by its
        look, because whatever pointed to it may be lost."""
        free, lists, unknown = {first_free}, {}, set()
        for number in range(1, self._count + 1):
            page = self._page(number).ljust(self._size, b"\0")
            following, length = struct.unpack_from(">II", page)
            if page[100 * (number == 1)] in KINDS:
                self._of_trees.add(number)
            elif following > self._last or not length:
                unknown.add(number)
            elif length <= self._size // 4 - 2:  # or else it is the rest of a long row
                lists[number] = struct.unpack_from(f">{length}I", page, 8)
        free.update(*lists.values())
        self._of_trees -= free  # they may still hold rows that were deleted
        for number in self._of_trees:
            with suppress(*_UNREADABLE):
                self._children.update(child for child, _ in self._cells(number, self._page(number)))
        return len(unknown - free)

    def strays(self) -> list[int]:
        """The tops of the branches that `rows` has not come to."""
        return sorted(self._of_trees - self._children - self._reached)

    def rows(self, number: int, depth: int = 0) -> Iterator[Row | None]:
        """The rows from a page down, in order, and None wherever some are lost."""
        if number not in self._of_trees or number in self._reached or depth > DEEPEST:
            yield None
            return
        self._reached.add(number)
        page = self._page(number)
        try:
            kind = page[100 * (number == 1)]
            for child, start in self._cells(number, page):
                if child:
                    yield from self.rows(child, depth + 1)
                if start and kind != INNER_TABLE:
                    yield self._row(kind, page, start)
        except _UNREADABLE:
            self.faults += 1
            yield None

    def _cells(self, number: int, page: bytes) -> Iterator[tuple[int, int]]:
        """Each cell's child, if it has one, and where its content starts, if it has any."""
        header = 100 * (number == 1)
        kind, count = struct.unpack_from(">B2xH", page, header)
        inner = kind in (INNER_INDEX, INNER_TABLE)
        for start in struct.unpack_from(f">{count}H", page, header + (12 if inner else 8)):
            if not header + 2 * count < start < self._size:
                raise ValueError("A cell lies outside its page.")
            yield (struct.unpack_from(">I", page, start)[0], start + 4) if inner else (0, start)
        if inner:
            yield struct.unpack_from(">I", page, header + 8)[0], 0

    def _row(self, kind: int, page: bytes, start: int) -> Row | None:
        try:
            return _record(self._content(kind, page, start))
        except _UNREADABLE:
            self.faults += 1
            return None

    def _content(self, kind: int, page: bytes, start: int) -> bytes:
        length, start = _varint(page, start)
        most = (self._size - 12) * 64 // 255 - 23
        if kind == LEAF_TABLE:
            most, (_, start) = self._size - 35, _varint(page, start)
        if length <= most:
            return page[start : start + length]
        least = (self._size - 12) * 32 // 255 - 23
        further, extra = divmod(length - least, self._size - 4)
        here = least + extra if least + extra <= most else least
        if further > self._count:
            raise ValueError("A row is longer than the file.")
        content = bytearray(page[start : start + here])
        (following,) = struct.unpack_from(">I", page, start + here)
        while len(content) < length:
            page = self._page(following)
            (following,) = struct.unpack_from(">I", page)
            content += page[4:]
            if len(page) < self._size:
                break
        return bytes(content[:length])


def _varint(content: bytes, at: int) -> tuple[int, int]:
    """A number, and where it ends."""
    value = 0
    for end in range(at + 1, at + 9):
        value = value << 7 | content[end - 1] & 0x7F
        if content[end - 1] < 0x80:
            return value, end
    return value << 8 | content[at + 8], at + 9


def _record(content: bytes) -> Row:
    header_end, at = _varint(content, 0)
    start = header_end
    values: list[int | float | str | bytes | None] = []
    while at < header_end:
        kind, at = _varint(content, at)
        if kind in _CONSTANTS:
            values.append(_CONSTANTS[kind])
            continue
        length = (kind - 12) // 2 if kind >= 12 else 8 if kind == 7 else _INTEGER_BYTES[kind]
        value, start = content[start : start + length], start + length
        if kind == 7:
            values.append(struct.unpack_from(">d", value)[0])
        elif kind < 12:
            values.append(int.from_bytes(value, signed=True))
        elif kind % 2 and b"\0" in value:
            raise ValueError("Part of a text has been blanked.")
        else:
            values.append(value.decode() if kind % 2 else value)
    if start != len(content) or not values:
        raise ValueError("A row's values do not fill it.")
    return tuple(values)
