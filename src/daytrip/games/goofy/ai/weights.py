"""The learnt networks' weights, which `python -m tools.policy` writes."""

from functools import cache
from importlib.resources import files
from typing import Annotated

from msgspec import json

from daytrip.engine.layout import Layout
from daytrip.games.goofy.ai.network import Network
from daytrip.games.goofy.rules.state import Prompt

FILE = files("daytrip.games.goofy.ai") / "weights.json"
FORECAST = Prompt.USE_JOKER + 1
"""Each of the players' prompts has a network that rates its moves. Then comes this one."""


class Weights(Layout):
    networks: Annotated[list[Network], FORECAST + 1]


@cache
def learnt() -> Weights:
    """The file has a table for each network, with a row for each feature that it is told."""
    weights, tables = Weights(), json.decode(FILE.read_bytes(), type=list[dict[int, list[float]]])
    for network, table in zip(weights.networks, tables, strict=True):
        for feature, row in table.items():
            network.weights[feature].of[:] = row
    return weights
