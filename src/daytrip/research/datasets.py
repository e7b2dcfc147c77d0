"""Records as arrays, to learn from."""

from collections.abc import Iterable, Iterator
from os import PathLike
from pathlib import Path
from typing import Literal, NamedTuple

import numpy as np
from numpy.typing import NDArray

from daytrip.engine.definition import Edition
from daytrip.engine.errors import InvalidRecord, InvalidSetup
from daytrip.registry import FilePath, open_record, replaying
from daytrip.research.loops import payoff
from daytrip.research.observations import observation_and_mask
from daytrip.research.task import Task


class Dataset(NamedTuple):
    """A row for each move that a player made, game after game."""

    observations: NDArray[np.int8]
    masks: NDArray[np.bool_]
    actions: NDArray[np.int64]
    seats: NDArray[np.int8]
    returns: NDArray[np.float32]
    """What the seat that moved was paid from then on. NaN if the game is unfinished."""
    games: NDArray[np.int64]
    """The record's place among those given, from 0."""
    players: NDArray[np.object_]
    """The name of whoever moved, or "" if the record has none."""


def dataset(
    paths: FilePath | Iterable[FilePath], *, reward: Literal["win", "score"] = "win"
) -> Dataset:
    """The moves in some records of one game. A folder stands for its .json files, by name."""
    parts, first = [], None
    for number, path in enumerate(_files(paths)):
        try:
            edition, part = _read(path, number, reward)
        except InvalidRecord as error:
            raise InvalidRecord(f"{path}: {error}", error.step, error.problems) from None
        first = first or edition.definition
        if edition.definition is not first:
            raise InvalidSetup(f"{path} is of {edition.definition.name}, not {first.name} as well.")
        parts += [part] if len(part.actions) else []
    if not parts:
        raise InvalidSetup("There are no moves to learn from: give records, or a folder of them.")
    return Dataset(*map(np.concatenate, zip(*parts, strict=True)))


def _files(paths: FilePath | Iterable[FilePath]) -> Iterator[Path]:
    for path in map(Path, [paths] if isinstance(paths, str | PathLike) else paths):
        yield from sorted(path.glob("[!.]*.json")) if path.is_dir() else [path]


def _read(path: Path, number: int, reward: str) -> tuple[Edition, Dataset]:
    record = open_record(path)
    positions = replaying(record)
    game = next(positions)
    edition = game.edition
    task = Task.of(edition.definition.name, game.setup.players, edition, reward=reward)
    observations, masks, seats, paid = [], [], [], []
    for seat, _ in record.steps:
        if seat is not None and seat in game.waiting:  # Any other seat's step is refused below.
            observation, mask = observation_and_mask(edition, game._state, seat)
            observations.append(observation)
            masks.append(mask)
            seats.append(seat)
            paid.append(payoff(game._state.board, task.scoring, seat))
        next(positions)
    actions = [edition.move_codes[words] for seat, words in game.steps if seat is not None]
    totals = np.array(task.returns(game) if game.result else [np.nan] * game.setup.players)
    return edition, Dataset(
        np.array(observations, np.int8),
        np.array(masks, np.bool_),
        np.array(actions, np.int64),
        np.array(seats, np.int8),
        (totals[seats] - paid).astype(np.float32),
        np.full(len(seats), number, np.int64),
        np.array([*record.names, *[""] * game.setup.players], object)[seats],
    )
