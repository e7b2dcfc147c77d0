"""The rules run as they are written: quick enough for a table, far too slow for a search."""

from typing import Any


def bit_count(bits: int) -> int:
    return int(bits).bit_count()


def entry(function: Any, long: bool) -> Any:
    return function


def unchecked(function: Any, examples: tuple[object, ...]) -> Any:
    return function


def inline(*_: Any) -> None:
    """There is no compiler to tell."""


implement = freeze = out_of_line = recursive = inline
