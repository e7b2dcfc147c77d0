import re
import sys
from base64 import b64decode
from xml.etree import ElementTree

import pytest

from daytrip import arena, registry
from daytrip.bots.survey import Survey, fairness
from tests.goofy import scene

HOSTILE = r"<script>&$\frac$ 雪"


def test_the_report_is_one_page_of_plots_in_which_names_stay_text(run, tmp_path):
    text = registry.GAMES["goofy"].edition_file("short").decode()
    for name in ("A day at the seaside", "Max", "Farm"):
        text = text.replace(f'"{name}"', f"'{HOSTILE}'")
    (tmp_path / "mine.toml").write_text(text, "utf-8")
    assert run("edition", "report", tmp_path / "mine.toml", "--games", 12)[0] == 0
    page = (tmp_path / "mine.html").read_text("utf-8")
    assert "<script" not in page
    assert {
        *("Game length", "How games end", "Win share by seat", "Win share by character"),
        *("Where points come from", "How often each space is used"),
    } <= set(re.findall("<h2>(.*?)</h2>", page))
    sources = re.findall('src="(.*?)"', page)
    plots = [b64decode(source.removeprefix("data:image/svg+xml;base64,")) for source in sources]
    label = "".join(ElementTree.fromstring(plots[-1]).itertext())  # which may be on two lines
    assert "".join(HOSTILE.split()) in "".join(label.split())


def test_the_report_never_replaces_its_edition_and_names_a_missing_extra(
    run, tmp_path, monkeypatch
):
    file = tmp_path / "park.html"
    file.write_bytes(registry.GAMES["disneyland"].edition_file("short"))
    assert "would replace" in run("edition", "report", file)[0]
    for module in ("report", "plots"):
        monkeypatch.delitem(sys.modules, f"daytrip.arena.{module}", raising=False)
        monkeypatch.delattr(arena, module, raising=False)
    monkeypatch.setitem(sys.modules, "matplotlib", None)
    assert "[research]" in run("edition", "report", file)[0]


def test_a_survey_of_the_park_accounts_for_every_game_and_try():
    survey = Survey(registry.find_edition("disneyland", "short"), 2, 30)
    charts = survey.statistics.charts()
    assert survey.endings == {"parade": 30}
    assert min(charts["points"].values.values()) >= 50  # the winner has them all
    assert min(charts["ways"].values.values()) > 0
    assert sum(charts["finish"].values.values()) == pytest.approx(100)


def test_a_character_with_better_cards_shows_up_but_no_seat_does():
    data = scene.edition_data()
    for card in data["characters"][2]["cards"]:
        card["number"] += 20
    seats, characters = fairness(registry.edition_from(data), 4, 2400)
    assert characters[2].low > 0.3
    assert all(abs(seat.win_share - 0.25) < 0.04 for seat in seats)


@pytest.mark.parametrize("players", [2, 3, 4])
def test_no_character_of_the_stand_in_is_two_points_from_fair(players):
    _, characters = fairness(registry.find_edition("goofy"), players, 24_000)
    assert all(abs(share.win_share - 1 / players) <= 0.02 for share in characters)
