"""A network with one hidden layer, which turns a short list of features into points.

Half of its neurons add to the answer and half take from it, so its weights are one table.
It only multiplies and adds, in a fixed order, so every processor gets the same answer.
"""

from typing import Annotated

from daytrip.engine.backend import compiled, out_of_line
from daytrip.engine.layout import Float64, Int16, Layout

NEURONS = 32
FEATURES = 112
MAX_NOTED = 64
AT_A_TIME = 4  # so that the compiler uses the processor's vector instructions


class Neurons(Layout):
    of: Annotated[list[Float64], NEURONS]


class Network(Layout):
    weights: Annotated[list[Neurons], FEATURES]


class Features(Layout):
    """Those that are not noted are 0."""

    count: Int16
    which: Annotated[list[Int16], MAX_NOTED]
    values: Annotated[list[Float64], MAX_NOTED]


@compiled
def note(features: Features, feature: int, value: float) -> None:
    features.which[features.count], features.values[features.count] = feature, value
    features.count += 1


@out_of_line
def feed(network: Network, features: Features, neurons: Neurons) -> None:
    """Add what the features do to the neurons, and empty their list."""
    while features.count % AT_A_TIME:
        note(features, 0, 0.0)
    sums, which, values, weights = neurons.of, features.which, features.values, network.weights
    for n in range(0, features.count, AT_A_TIME):
        a, b, c, d = values[n], values[n + 1], values[n + 2], values[n + 3]
        for_a, for_b = weights[which[n]].of, weights[which[n + 1]].of
        for_c, for_d = weights[which[n + 2]].of, weights[which[n + 3]].of
        for each in range(NEURONS):
            sums[each] += a * for_a[each] + b * for_b[each] + c * for_c[each] + d * for_d[each]
    features.count = 0


@compiled
def rest(neurons: Neurons) -> None:
    for each in range(NEURONS):
        neurons.of[each] = 0.0


@compiled
def answer(neurons: Neurons) -> float:
    points = 0.0
    for each in range(NEURONS // 2):
        points += max(0.0, neurons.of[each]) - max(0.0, neurons.of[each + NEURONS // 2])
    return points
