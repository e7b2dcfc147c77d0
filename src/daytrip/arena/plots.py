"""The report's plots, each as the bytes of an SVG file."""

import io
import warnings
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from textwrap import fill

import numpy as np

from daytrip.engine.extras import needs_extra
from daytrip.engine.statistics import Statistics

with needs_extra("research"):
    import matplotlib
    from matplotlib.axes import Axes
    from matplotlib.figure import Figure
    from matplotlib.ticker import MaxNLocator

COLOURS = ("#0072b2", "#e69f00", "#009e73")  # told apart with any colour vision
STYLE = {
    "text.parse_math": False,  # a name with dollar signs is not a formula
    "svg.fonttype": "none",
    "svg.hashsalt": "daytrip",
    "axes.spines.top": False,
    "axes.spines.right": False,
    "legend.frameon": False,
}


@contextmanager
def _drawing(file: io.BytesIO, width: float = 6.4, height: float = 3.4) -> Iterator[Axes]:
    with matplotlib.rc_context(STYLE), warnings.catch_warnings():  # type: ignore[arg-type]
        # The browser draws the letters, so Matplotlib's font need not have them.
        warnings.filterwarnings("ignore", "Glyph .* missing from")
        figure = Figure((width, height), layout="constrained")
        yield figure.subplots()
        figure.savefig(file, format="svg", metadata={"Date": None, "Creator": None})


def _legend(axes: Axes) -> None:
    axes.legend(loc="lower center", bbox_to_anchor=(0.5, 1), ncols=len(COLOURS))


def _label(name: str) -> str:
    """XML cannot hold control characters."""
    return "".join(letter if letter.isprintable() else " " for letter in name)


def bars(
    labels: Sequence[str],
    series: Mapping[str, Sequence[float]],
    unit: str,
    margins: Mapping[str, Sequence[float]] | None = None,
) -> bytes:
    """A group of bars for each label. A series may stop short of the last labels."""
    with _drawing(file := io.BytesIO()) as axes:
        width = 0.8 / len(series)
        for index, (name, values) in enumerate(series.items()):
            places = np.arange(len(values)) - 0.4 + width * (index + 0.5)
            margin = margins[name] if margins else None
            axes.bar(places, values, width, yerr=margin, label=name, color=COLOURS[index])
        axes.set_xticks(range(len(labels)), [_label(label)[:16] for label in labels])
        axes.set_ylabel(unit)
        _legend(axes)
    return file.getvalue()


def lengths(series: Mapping[str, Sequence[int]]) -> bytes:
    longest = max(max(rounds, default=1) for rounds in series.values())
    step = 1 + longest // 60
    edges = np.arange(0.5, longest + step + 1, step)
    with _drawing(file := io.BytesIO()) as axes:
        for colour, (name, rounds) in zip(COLOURS, series.items(), strict=False):
            shares = 100 * np.histogram(rounds, edges)[0] / max(1, len(rounds))
            axes.stairs(shares, edges, label=name, color=colour, linewidth=2)
        axes.set(xlabel="rounds (turns a player)", ylabel="% of games")
        axes.xaxis.set_major_locator(MaxNLocator(integer=True))
        _legend(axes)
    return file.getvalue()


def board(statistics: Statistics, stops: Sequence[float]) -> bytes:
    """The board, with each space's area and colour showing its use."""
    across, down = np.array([at for _, at in statistics.spaces], float).T
    shape = np.clip((np.ptp(down) + 1) / (np.ptp(across) + 1), 0.4, 1)
    with _drawing(file := io.BytesIO(), 12, 10.5 * shape) as axes:
        for road in map(list, statistics.roads):
            axes.plot(across[road], down[road], color="#bbb", zorder=0)
        areas = 30 + 700 * np.array(stops) / (max(stops) or 1)
        dots = axes.scatter(across, down, areas, stops, cmap="YlOrRd", vmin=0, edgecolors="#555")
        for (name, at), area in zip(statistics.spaces, areas, strict=True):
            below = 0, -3 - area**0.5 / 2
            axes.annotate(
                fill(_label(name), 13), at, below, textcoords="offset points", ha="center", va="top"
            )
        axes.figure.colorbar(dots, label="stops a game", shrink=0.6)
        axes.invert_yaxis()
        axes.margins(0.06)
        axes.set_axis_off()
    return file.getvalue()
