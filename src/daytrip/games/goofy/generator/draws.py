"""Random choices that are the same on every Python and machine."""

from collections.abc import Iterable, Sequence
from random import Random
from typing import TypeVar

T = TypeVar("T")


class Draws:
    """Of all `Random`'s methods, Python promises to keep the sequence of `random` alone."""

    def __init__(self, seed: int) -> None:
        self._random = Random(seed).random

    def between(self, least: int, most: int) -> int:
        return least + int(self._random() * (most - least + 1))

    def happens(self, percent: int) -> bool:
        return self.between(1, 100) <= percent

    def one_of(self, options: Sequence[T]) -> T:
        return options[self.between(0, len(options) - 1)]

    def shuffled(self, items: Iterable[T]) -> list[T]:
        return sorted(items, key=lambda _: self._random())

    def evenly(self, options: Sequence[T], count: int) -> list[T]:
        """Each option once in a random order, again and again."""
        rounds = count // len(options) + 1
        return [option for _ in range(rounds) for option in self.shuffled(options)][:count]
