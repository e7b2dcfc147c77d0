"""A Goofy Movie Game."""

from daytrip.goofy.scorepad import Score, score

__all__ = ["Score", "score"]
