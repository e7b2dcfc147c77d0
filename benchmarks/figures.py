"""A measured figure, and whether it meets its target."""

from typing import NamedTuple


class Figure(NamedTuple):
    what: str
    value: float
    unit: str
    least: float | None = None
    most: float | None = None

    @property
    def met(self) -> bool:
        above = self.least is None or self.value >= self.least
        return above and (self.most is None or self.value <= self.most)

    def __str__(self) -> str:
        limits = zip(("at least", "at most"), (self.least, self.most), strict=True)
        target = ", ".join(f"{word} {limit:g}" for word, limit in limits if limit is not None)
        verdict = target and ("ok" if self.met else "MISSED")
        return f"{self.what:62} {self.value:6.1f} {self.unit:7} {target:26} {verdict}".rstrip()
