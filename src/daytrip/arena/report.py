"""One HTML page, with nothing to load, on how an edition plays."""

from base64 import b64encode
from collections.abc import Iterator, Mapping, Sequence
from html import escape
from statistics import median

from daytrip.arena import plots
from daytrip.bots.shares import Share
from daytrip.bots.survey import FOR_SHARES, Survey, fairness
from daytrip.engine.definition import Edition
from daytrip.engine.state import MAX_PLAYERS, MAX_ROUNDS, MIN_PLAYERS

PAGE = """<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{name}: balance report</title>
<style>
body {{ font: 16px/1.5 system-ui, sans-serif; max-width: 76rem; margin: auto; padding: 1rem; }}
main {{ display: grid; grid-template-columns: repeat(auto-fit, minmax(min(28rem, 100%), 1fr)); }}
section {{ padding: 0 1rem 1rem 0; }}
section:last-child {{ grid-column: 1 / -1; }}
h1, th {{ overflow-wrap: anywhere; }}
img {{ width: 100%; }}
th, td {{ padding: 0 1rem 0 0; text-align: right; }}
th:first-child {{ text-align: left; }}
</style>
<h1>{name}</h1>
<p>{method}</p>
<main>
{sections}
</main>
</html>
"""


def report(edition: Edition, games: int) -> str:
    """`steady` plays `games` games at each number of players, with the characters rotated."""
    counts = range(MIN_PLAYERS, MAX_PLAYERS + 1)
    surveys = {f"{players} players": Survey(edition, players, games) for players in counts}
    played = ", ".join(f"{survey.games:,} with {name}" for name, survey in surveys.items())
    method = (
        f"Games between steady bots: {played}. Win shares come from {FOR_SHARES} times as many, "
        f"with 95% intervals. A game still going after {MAX_ROUNDS:,} rounds is unfinished."
    )
    sections = "\n".join(_sections(edition, surveys))
    return PAGE.format(name=escape(edition.name), method=method, sections=sections)


def _sections(edition: Edition, surveys: Mapping[str, Survey]) -> Iterator[str]:
    statistics = next(iter(surveys.values())).statistics
    rounds = {name: survey.rounds for name, survey in surveys.items()}
    spans = {name: [min(got), median(got), max(got)] if got else [] for name, got in rounds.items()}
    yield _section("Game length", plots.lengths(rounds), ["shortest", "median", "longest"], spans)

    endings = list(dict.fromkeys(ending for got in surveys.values() for ending in got.endings))
    ended = {
        name: [100 * survey.endings[ending] / survey.games for ending in endings]
        for name, survey in surveys.items()
    }
    yield _section("How games end", plots.bars(endings, ended, "% of games"), endings, ended)

    seats, characters = {}, {}
    for name, survey in surveys.items():
        seats[name], characters[name] = fairness(edition, survey.players, FOR_SHARES * survey.games)
    yield _shares("Win share by seat", [f"seat {seat}" for seat in range(MAX_PLAYERS)], seats)
    yield _shares("Win share by character", statistics.characters, characters)

    charts = {name: survey.statistics.charts() for name, survey in surveys.items()}
    for key, (heading, unit, labels) in statistics.charts().items():
        values = {name: list(own[key].values.values()) for name, own in charts.items()}
        yield _section(heading, plots.bars(list(labels), values, unit), list(labels), values)

    spaces = range(len(statistics.spaces))
    stops = {
        name: [survey.statistics.stops[space] / survey.games for space in spaces]
        for name, survey in surveys.items()
    }
    overall = [sum(used[space] for used in stops.values()) / len(stops) for space in spaces]
    names = [name for name, _ in statistics.spaces]
    yield _section("How often each space is used", plots.board(statistics, overall), names, stops)


def _shares(heading: str, labels: Sequence[str], shares: Mapping[str, Sequence[Share]]) -> str:
    values = {name: [100 * share.win_share for share in own] for name, own in shares.items()}
    margins = {name: [50 * (high - low) for _, low, high in own] for name, own in shares.items()}
    return _section(heading, plots.bars(labels, values, "% of games won", margins), labels, values)


def _section(
    heading: str, plot: bytes, labels: Sequence[str], series: Mapping[str, Sequence[float]]
) -> str:
    """A plot, with its figures in a table beneath."""
    rows = [f"<tr><td>{''.join(f'<th>{name}' for name in series)}"]
    for index, label in enumerate(labels):
        cells = (f"{own[index]:.2f}" if index < len(own) else "" for own in series.values())
        rows.append(f"<tr><th>{escape(label)}<td>{'<td>'.join(cells)}")
    picture = f"data:image/svg+xml;base64,{b64encode(plot).decode()}"
    return (
        f'<section><h2>{escape(heading)}</h2><img alt="The figures, plotted" src="{picture}">'
        f"<details><summary>Figures</summary><table>{''.join(rows)}</table></details></section>"
    )
