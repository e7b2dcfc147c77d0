"""A bot of one's own for A Goofy Movie Game. Try it with:

daytrip match goofy examples/my_bot.py:Collector random random random
"""

from typing import Any

import daytrip


class Collector:
    """Plays its highest card, and drives to wherever there is something to pick up."""

    def choose(self, view: daytrip.View) -> str:
        spaces = view.edition.data["map"]["spaces"]

        def appeal(choice: dict[str, Any]) -> int:
            if "card" in choice:
                return int(choice["card"]["number"])
            if "space" in choice:
                return {"pin": 1, "bonus": 2, "concert": 3}.get(spaces[choice["space"]]["kind"], 0)
            return 0

        return str(max(view.as_dict()["choices"], key=appeal)["move"])
