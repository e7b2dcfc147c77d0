"""Fill the compiler's cache, a game to a core, or each of pytest's processes would compile both."""

from concurrent.futures import ThreadPoolExecutor

from daytrip import registry
from tests.processors.plain import transcribed

PARTS = ("rules", "search", "coaching", "environments", "openspiel")

if __name__ == "__main__":
    boards = [definition.edition("short").data for definition in registry.GAMES.values()]
    with ThreadPoolExecutor() as pool:
        list(pool.map(transcribed, ([[part, data, 0] for part in PARTS] for data in boards)))
