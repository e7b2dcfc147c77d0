"""Copying a new bot, in place of running its constructor and reading its checkpoint again."""

import io
import pickle
import random
from collections.abc import Callable
from typing import Any

import cloudpickle


class _WithoutGenerators(cloudpickle.Pickler):  # type: ignore[misc]
    """Every copy of a generator would repeat the same luck. This finds any library's, by name."""

    def persistent_id(self, part: object) -> None:
        if type(part).__name__.endswith(("Random", "RandomState", "Generator")):
            raise pickle.PicklingError


def made_and_pickled(make: Callable[[], Any]) -> tuple[Any, bytes | None]:
    """A new bot, and its pickle if a copy is as good as another new one."""
    luck = _global_luck()
    bot, file = make(), io.BytesIO()
    if luck != _global_luck():
        return bot, None
    try:
        _WithoutGenerators(file).dump(bot)
        return pickle.loads(file.getvalue()), file.getvalue()
    except Exception:  # Whatever a bot holds may refuse in its own way.
        return bot, None


def _global_luck() -> bytes:
    import numpy as np  # which the app lacks

    return pickle.dumps((random.getstate(), np.random.get_state()))
