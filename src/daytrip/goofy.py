"""A Goofy Movie Game."""

from daytrip.games.goofy.generator.editions import TEST_SEEDS, TRAIN_SEEDS, generate
from daytrip.games.goofy.presentation.score_pad import Score, score

__all__ = ["TEST_SEEDS", "TRAIN_SEEDS", "Score", "generate", "score"]
