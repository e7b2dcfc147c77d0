"""Gymnasium spaces that know which actions are legal, alone or in a vector environment."""

from collections.abc import Callable, Iterable
from copy import deepcopy
from typing import Any

import numpy as np
from gymnasium import spaces
from gymnasium.vector import utils
from numpy.typing import NDArray

Flags = NDArray[np.int8]


class Masks(spaces.Box):
    """An observation's mask. It notes the array in which a vector environment gathers them."""

    def __init__(self, count: int) -> None:
        super().__init__(0, 1, (count,), np.int8)
        self.gathered: Flags | None = None

    def __getstate__(self) -> dict[str, Any]:
        return vars(self) | {"gathered": None}


class Actions(spaces.Discrete[np.int64]):
    """All of a game's actions. Given no mask, `sample` draws from those that are legal now."""

    def __init__(self, masks: Masks, legal_now: Callable[[], Flags]) -> None:
        super().__init__(masks.shape[0])
        self.masks, self._legal_now = masks, legal_now

    def sample(self, mask: Any = None, probability: Any = None) -> np.int64:
        if mask is None and probability is None:
            mask = self._legal_now()
        elif isinstance(mask, np.ndarray) and mask.dtype == np.bool_:
            mask = mask.view(np.int8)
        return super().sample(mask, probability)


class VectorActions(spaces.MultiDiscrete):
    """Likewise for each environment of a vector."""

    def __init__(self, single: Actions, n: int = 1) -> None:
        super().__init__(np.full(n, single.n), seed=deepcopy(single.np_random))
        self._masks = single.masks

    def sample(self, mask: Any = None, probability: Any = None) -> NDArray[np.int64]:
        if mask is None and probability is None:
            mask = self._masks.gathered
        if isinstance(mask, np.ndarray):
            mask = tuple(mask.astype(np.int8))
        return super().sample(mask, probability)


def _accepted(mask: Flags) -> Flags:
    """Once a game is over, a vector environment takes any action, and resets."""
    return mask if mask.any() else np.ones_like(mask)


def _gather(space: Masks, items: Iterable[Flags], out: Flags) -> Flags:
    space.gathered = np.stack([_accepted(mask) for mask in items], out=out)
    return out


def _share(space: Masks, index: int, value: Flags, shared_memory: Any) -> None:
    utils.write_to_shared_memory.dispatch(spaces.Box)(space, index, _accepted(value), shared_memory)


def _read_shared(space: Masks, shared_memory: Any, n: int = 1) -> Any:
    masks: Any = utils.read_from_shared_memory.dispatch(spaces.Box)(space, shared_memory, n)
    space.gathered = masks
    return masks


utils.batch_space.register(Actions, lambda space, n=1: VectorActions(space, n))
utils.concatenate.register(Masks, _gather)
utils.write_to_shared_memory.register(Masks, _share)
utils.read_from_shared_memory.register(Masks, _read_shared)
