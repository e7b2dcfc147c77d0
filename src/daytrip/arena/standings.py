"""What a match has shown so far."""

from collections.abc import Collection

import numpy as np

from daytrip.arena.outcomes import Outcomes
from daytrip.arena.schedule import orders
from daytrip.bots.shares import Share, Z, share_of, wilson
from daytrip.engine.definition import Json
from daytrip.engine.playouts import WHOLE

FEW_DEALS = 3  # say too little of how deals differ


def student(freedom: int) -> float:
    """Student's t for 95%, by its series in Z. From three degrees of freedom it is within 5%."""
    return Z + (Z**3 + Z) / (4 * freedom) + (5 * Z**5 + 16 * Z**3 + 3 * Z) / (96 * freedom**2)


def row_of(seed: int, seat: int, bot: str, points: int, winners: Collection[int]) -> Json:
    """One seat's part in a game, for a data frame."""
    won = seat in winners
    share = won / len(winners) if winners else None
    return {
        "seed": seed,
        "seat": seat,
        "bot": bot,
        "points": points,
        "won": won,
        "win_share": share,
    }


class Standings:
    """The games of one deal are not independent, so intervals come from how the deals differ."""

    def __init__(self, names: tuple[str, ...]) -> None:
        self.names = names
        self.games = self.moves = 0
        # A deal is summed up as each bot's wins and then its finished games, all in twelfths.
        self._sums = self._last_deal = np.zeros(len(names) + 1, np.int64)
        self._products = np.outer(self._sums, self._sums)

    def add(self, outcomes: Outcomes) -> None:
        """Count the match's next games."""
        count, length = len(outcomes.wins), len(orders(self.names))
        played = self.games % length
        rows = np.zeros((-(-(played + count) // length) * length, len(self._sums)), np.int64)
        games = np.arange(played, played + count)
        for bots, wins in zip(outcomes.seatings.T, outcomes.wins.T, strict=True):
            rows[games, bots] += wins
        deals = rows.reshape(-1, length, len(self._sums)).sum(axis=1)
        deals[:, -1] = deals.sum(axis=1)
        begun = self._last_deal * (played > 0)
        sums = self._sums + deals.sum(axis=0)
        deals[0] += begun
        products = self._products + deals.T @ deals - np.outer(begun, begun)
        counted = (
            self.games + count,
            self.moves + int(outcomes.moves.sum()),
            sums,
            products,
            deals[-1],
        )
        # In one statement with no call in it, so that Ctrl-C cannot leave half a part counted.
        self.games, self.moves, self._sums, self._products, self._last_deal = counted

    @property
    def unfinished(self) -> int:
        return self.games - int(self._sums[-1]) // WHOLE

    @property
    def shares(self) -> list[Share]:
        """Of the finished games: an unfinished one is neither a draw nor a loss.

        Copies of a bot take turns in the same seats, so they split their wins evenly.
        """
        return [
            Share(*(part / self.names.count(name) for part in self._share(self.names.index(name))))
            for name in self.names
        ]

    def _share(self, bot: int) -> Share:
        """Wilson's interval for as many independent games as would vary as much as the deals do."""
        finished = self.games - self.unfinished
        if not finished:
            return share_of(0, 0)
        deals = -(-self.games // len(orders(self.names)))
        won, whole, products = int(self._sums[bot]), int(self._sums[-1]), self._products.tolist()
        share, worth = won / whole, float(min(deals, finished))  # as if a deal's games all agreed
        if deals > FEW_DEALS:
            spread = (
                products[bot][bot] * whole**2
                - 2 * products[bot][-1] * won * whole
                + products[-1][-1] * won**2
            )
            variance = spread / whole**4 * deals / (deals - 1)
            games = share * (1 - share) / variance if spread else worth
            worth = max(worth, games * (Z / student(deals - 1)) ** 2)
        return wilson(share, worth)

    def as_dict(self) -> Json:
        players = zip(self.names, self.shares, strict=True)
        return {
            "games": self.games,
            "unfinished": self.unfinished,
            "moves": self.moves,
            "players": [{"bot": name, **share._asdict()} for name, share in players],
        }
