"""Both games as PettingZoo, Gymnasium and OpenSpiel environments, and as NumPy batches.

Batches and observations need only NumPy. The rest imports its library on first use.
"""

from collections.abc import Iterable, Sequence
from importlib import import_module
from typing import TYPE_CHECKING, Any, Unpack

from daytrip.bots.named import Entrant
from daytrip.bots.own import is_bot
from daytrip.engine.extras import needs_extra
from daytrip.registry import GAMES
from daytrip.research.batches import Batch, Step
from daytrip.research.datasets import Dataset, dataset
from daytrip.research.keys import information_state
from daytrip.research.observations import (
    action_mask,
    features,
    full_state,
    observe,
)
from daytrip.research.task import METADATA, Options, Task, versioned

if TYPE_CHECKING:
    from daytrip.research.solo import SoloEnv
    from daytrip.research.zoo import ParallelEnv, TurnEnv

__all__ = [
    "Batch",
    "Dataset",
    "Options",
    "Step",
    "action_mask",
    "batch",
    "dataset",
    "env",
    "features",
    "full_state",
    "gym_env",
    "information_state",
    "observe",
    "parallel_env",
    "register_gymnasium",
    "register_openspiel",
    "register_pettingzoo",
]


def env(
    name: str, players: int = 4, *, render_mode: str | None = None, **options: Unpack[Options]
) -> "TurnEnv":
    """A PettingZoo AEC environment. Seats that act at once take their turns in order, unseen.

    With no mask, an action space's `sample()` draws from the actions that are legal now.
    `render_mode` is "ansi", "human" or "rgb_array": the same text, with every secret shown.
    `reset` ignores any option but "game" with a warning, since PettingZoo's own checks pass one.
    """
    with needs_extra("research"):
        from daytrip.research.zoo import TurnEnv
    return TurnEnv(Task.of(name, players, **options), render_mode)


def parallel_env(
    name: str, players: int = 4, *, render_mode: str | None = None, **options: Unpack[Options]
) -> "ParallelEnv":
    """A PettingZoo Parallel environment, otherwise like `env`.

    An agent with nothing to decide has one action, `env.wait`, and may be left out of the step.
    """
    with needs_extra("research"):
        from daytrip.research.zoo import ParallelEnv
    return ParallelEnv(Task.of(name, players, **options), render_mode)


def gym_env(
    name: str,
    opponents: Sequence[Entrant] = ("steady", "steady", "steady"),
    *,
    seat: int | None = None,
    strict: bool = False,
    render_mode: str | None = None,
    **options: Unpack[Options],
) -> "SoloEnv":
    """A Gymnasium environment: one learner, in `seat` or a new seat each game, against bots.

    An opponent is any bot that `daytrip.match` takes. A batched one is made anew only by a `reset`
    with a seed. The options of `reset` are "seat" and "game"; any other raises InvalidSetup.

    Unless `strict`, an illegal action changes nothing, warns, and gives its reason in
    `info["illegal_action"]`. A thousand in a row truncate the episode. So does the learner's first
    turn past `max_rounds`, with that turn's true mask.

    An observation's "action_mask" is int8, as Gymnasium requires, and `action_masks()` is boolean.
    `action_space.sample()` is legal, in a vector environment too. There a finished game's mask is
    all ones, because the next step takes any action and resets.
    """
    with needs_extra("research"):
        from daytrip.research.solo import SoloEnv
    opponents = _listed(opponents)
    task = Task.of(name, len(opponents) + 1, **options)
    return SoloEnv(task, opponents, seat, strict, render_mode)


gym_env.metadata = METADATA  # type: ignore[attr-defined]  # Gymnasium adds "ansi_list" from this.


def batch(
    name: str,
    size: int = 1024,
    players: int | None = None,
    *,
    opponents: Sequence[Entrant] = (),
    seat: int | None = None,
    seed: int | None = None,
    threads: int | None = None,
    **options: Unpack[Options],
) -> Batch:
    """Many games, stepped in one call. One seed gives one result, whatever `threads` is.

    With `opponents`, those bots move within each step, and every action is the learner's. Each is
    a level that does not search, or a bot with `choose_batch`, which is made anew only by a `reset`
    with a seed. The learner draws a seat for each game, unless `seat` fixes it.

    By default there is a thread for every 1,024 games, up to the number of cores.
    """
    opponents = _listed(opponents)
    if players is None:
        players = len(opponents) + 1 if opponents else 4
    return Batch(Task.of(name, players, **options), size, seed, threads, opponents, seat)


def register_openspiel() -> None:
    """Let `pyspiel.load_game` open "daytrip_goofy" and "daytrip_disneyland".

    An information state's string is `information_state(view)`. Observers give strings for public
    and private observations. Only a seat's whole view has a tensor, which NFSP and DQN can read,
    and which forgets the order of past events. After `resample_from_infostate`, `history()` starts
    anew, and the other players recall every public event but only their new secrets.
    """
    _library("daytrip.research.spiel").register()


def register_gymnasium() -> None:
    """Let `gymnasium.make` open "daytrip_goofy-v0" and "daytrip_disneyland-v0"."""
    _library("daytrip.research.gym").register()


def register_pettingzoo() -> None:
    """Let `pettingzoo.make` open the same two names, as "aec" or "parallel"."""
    pettingzoo = _library("pettingzoo")
    for kind, make in (("aec", env), ("parallel", parallel_env)):
        for name in GAMES:
            if versioned(name, "-") not in getattr(pettingzoo, f"{kind}_registry"):
                pettingzoo.register(kind, versioned(name, "-"), make, kwargs={"name": name})


def _listed(opponents: Any) -> tuple[Entrant, ...]:
    """One opponent may be given by itself."""
    alone = isinstance(opponents, str) or is_bot(opponents) or not isinstance(opponents, Iterable)
    return (opponents,) if alone else tuple(opponents)


def _library(module: str) -> Any:
    with needs_extra("research"):
        return import_module(module)
