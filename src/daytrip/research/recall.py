"""A game that stops at chance, with all that each seat has seen of it, in order."""

from typing import Any

from daytrip.engine.game import Game


class Recall:
    """Two games give a seat the same `of(seat)` exactly when it cannot tell them apart."""

    def __init__(self, game: Game) -> None:
        self.game = game
        self._steps = 0
        self._public = ""
        self._own = tuple(secrets.hex() for secrets in self._secrets())

    def _secrets(self) -> list[bytes]:
        return [bytes(secrets) for secrets in self.game.state.secrets[: self.game.setup.players]]

    def take(self, seat: int | None, words: str) -> None:
        """Take a seat's move, or a chance outcome (None)."""
        before, game = self._secrets(), self.game
        game.resolve(words) if seat is None else game.play(seat, words)
        self._steps += 1
        news = game.state.news
        self._public += b"".join(map(bytes, news.events[: news.count])).hex() + "."
        own = list(self._own)
        if seat is not None:
            own[seat] += f"; {self._steps} {words}"
        for other, secrets in enumerate(self._secrets()):
            if secrets != before[other]:
                own[other] += f"; {self._steps} {secrets.hex()}"
        self._own = tuple(own)

    def of(self, seat: int) -> str:
        """The seat's view as text, every event so far, and its own moves and secrets by step."""
        return f"{self.game.view(seat)}\nEvents: {self._public}\nSeat {seat}: {self._own[seat]}"

    def imagine(self, seat: int, seed: int) -> "Recall":
        """Another game that the seat cannot tell from this one.

        The other seats recall every event, but of their own secrets only the new ones.
        """
        twin = Recall(self.game.view(seat).imagine(seed, manual=True))
        twin._steps, twin._public = self._steps, self._public
        twin._own = (*twin._own[:seat], self._own[seat], *twin._own[seat + 1 :])
        return twin

    def __deepcopy__(self, memo: Any) -> "Recall":
        twin = Recall.__new__(Recall)
        vars(twin).update(vars(self), game=self.game.copy())
        return twin
