"""Players for either game, who decide from a seat's view alone."""

from daytrip.bots.levels import LEVELS, Bot, bot

__all__ = ["LEVELS", "Bot", "bot"]
