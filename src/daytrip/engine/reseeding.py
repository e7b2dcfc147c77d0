"""What copying, pickling and forking do to a bot, a batch or an environment."""

import os
from abc import ABC, abstractmethod
from copy import deepcopy
from typing import Any, Self
from weakref import WeakSet

_UNSEEDED: "WeakSet[ReseedsCopies]" = WeakSet()


class ReseedsCopies(ABC):
    """A copy shares nothing with the original. It repeats its luck only if that had a seed."""

    _has_seed = False

    @abstractmethod
    def _draw_new_luck(self) -> None: ...

    def _note_seed(self, seed: int | None) -> None:
        self._has_seed |= seed is not None
        if not self._has_seed:
            _UNSEEDED.add(self)

    def _part_ways(self) -> None:
        if not self._has_seed:
            _UNSEEDED.add(self)
            self._draw_new_luck()

    def __copy__(self) -> Self:
        return deepcopy(self)

    def __setstate__(self, state: dict[str, Any]) -> None:
        vars(self).update(state)
        self._part_ways()


def _in_a_forked_child() -> None:
    for each in list(_UNSEEDED):
        each._part_ways()


if hasattr(os, "register_at_fork"):
    os.register_at_fork(after_in_child=_in_a_forked_child)
