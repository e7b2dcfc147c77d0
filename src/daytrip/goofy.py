"""A Goofy Movie Game."""

from daytrip.games.goofy.presentation.score_pad import Score, score

__all__ = ["Score", "score"]
