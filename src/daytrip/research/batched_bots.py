"""Asking a bot that has `choose_batch`, and checking its answer."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from daytrip.bots.levels import Bot
from daytrip.bots.own import BatchedBot, is_batched
from daytrip.engine.errors import IllegalMove
from daytrip.engine.game import View
from daytrip.research.observations import action_mask, observe


class BadAnswer(IllegalMove):
    """`cause` is what the bot did, as the rest of a sentence, and `row` is where."""

    def __init__(self, name: str, cause: str, row: int = 0) -> None:
        super().__init__(f"The bot {name} {cause}")
        self.cause, self.row = cause, row


def checked_actions(
    name: str, answer: Any, masks: NDArray[np.bool_], moves: Sequence[str]
) -> NDArray[np.int64]:
    """A legal action for each row of masks, which must not be those that the bot could change."""
    wanted = f"It must give one whole number for each row, of shape {masks.shape[:1]}."
    try:
        given = np.asarray(answer)
    except (TypeError, ValueError, RuntimeError) as error:
        raise BadAnswer(name, f"gave what is not an array ({error}). {wanted}") from None
    if given.shape != masks.shape[:1] or given.dtype.kind not in "iu":
        what = "None" if answer is None else f"{given.dtype} of shape {given.shape}"
        raise BadAnswer(name, f"gave {what}. {wanted}")
    actions = given.astype(np.int64)
    within = actions % len(moves)
    legal = masks[np.arange(len(masks)), within] & (within == given)
    if not legal.all():
        row = int(legal.argmin())
        could = ", ".join(f"{code} ({moves[code]})" for code in np.flatnonzero(masks[row]).tolist())
        cause = f"chose the illegal action {given[row]} in row {row}. It can take: {could}."
        raise BadAnswer(name, cause, row)
    return actions


@dataclass(frozen=True)
class _OneRow:
    bot: BatchedBot
    name: str

    def choose(self, view: View) -> str:
        masks, moves = action_mask(view)[None], view.edition.moves
        answer = self.bot.choose_batch(observe(view)[None], masks.copy())
        return moves[int(checked_actions(self.name, answer, masks, moves)[0])]


def taking_views(bot: Any, name: str) -> Bot:
    """Any bot as one with `choose`, for a game that is played by itself."""
    return _OneRow(bot, name) if is_batched(bot) else bot
