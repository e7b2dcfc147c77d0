"""What the board editor asks: a draft's problems, its file, and how it plays."""

from copy import deepcopy

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from daytrip import registry
from daytrip.engine.errors import InvalidEdition
from daytrip.engine.text import tidy
from daytrip.engine.toml import as_toml
from daytrip.tables import editions

SHIPPED = [(game, name) for game in registry.GAMES for name in registry.GAMES[game].editions]


def draft_of(game, name="short"):
    return deepcopy(registry.find_edition(game, name).data)


def tried(device, edition, players):
    trial, progress = {"counts": None}, []
    while not trial.get("findings"):
        wanted = {"edition": edition, "players": players, "counts": trial["counts"]}
        trial = device.post("/api/drafts/trial", json=wanted)
        progress.append(trial["progress"])
    assert progress == [batch / 10 for batch in range(1, 11)]
    return trial["findings"]


def test_a_draft_has_the_problems_that_its_file_would_have(device):
    draft = draft_of("goofy")
    assert device.post("/api/drafts", json=draft) == {"problems": [], "edition": draft}
    draft["seats"].reverse()
    del draft["map"]["spaces"][1]["colour"]
    with pytest.raises(InvalidEdition) as refused:
        registry.edition_from(draft)
    checked = device.post("/api/drafts", json=draft)
    assert checked["edition"] is None
    assert [(tuple(each["path"]), each["code"]) for each in checked["problems"]] == [
        (each.path, each.code) for each in refused.value.problems
    ]
    assert device.post("/api/drafts/file", json=draft)["code"] == "invalid_edition"
    assert device.post("/api/drafts", json=[draft])["code"] == "bad_message"


def test_an_unplayable_file_is_read_and_tidied_unless_a_value_is_unreadable(device):
    def read(draft):
        return device.post("/api/drafts/read", content=as_toml(draft).encode())

    goofy, park = draft_of("goofy"), draft_of("disneyland")
    goofy["seats"].reverse()
    park["odds"]["castle"] = 0
    shouted = [[name.upper() for name in road] for road in goofy["map"]["roads"]]
    assert read(goofy | {"map": goofy["map"] | {"roads": shouted}})["edition"] == goofy
    indented = park["labyrinth"]["maze"].lower().replace("\n", "\n  ") + "\n"
    assert read(park | {"labyrinth": {"maze": indented}})["edition"] == park
    assert read(goofy | {"powerline": 0})["code"] == "invalid_edition"


@pytest.mark.parametrize(("game", "name"), SHIPPED)
def test_a_saved_file_is_the_same_edition(device, game, name):
    text = device.post("/api/drafts/file", json=draft_of(game, name))["text"]
    assert registry.read_edition(text.encode()).data == draft_of(game, name)


@settings(max_examples=25, derandomize=True, deadline=None)
@given(
    st.text(st.sampled_from("\"'\\#=[\u201c\xe9\u96ea\U0001f600 a"), max_size=20).filter(tidy),
    st.sampled_from(["\n", "\n\n", " \t\n", "\x0c\n"]),
    st.floats(0, 100),
)
def test_a_saved_file_keeps_any_name_drawing_and_position(name, line_end, x):
    draft = draft_of("disneyland") | {"name": name}
    draft["labyrinth"]["maze"] = line_end + draft["labyrinth"]["maze"].replace("\n", line_end)
    draft["park"]["castle"][0] = x
    saved = registry.read_edition(editions.written(draft).text.encode())
    assert saved.data == registry.edition_from(draft).data
    assert (saved.name, saved.data["park"]["castle"][0]) == (tidy(name), x)


def test_a_trial_finds_a_favoured_character_and_a_space_that_nobody_uses(device):
    draft = draft_of("goofy")
    for card in draft["characters"][2]["cards"]:
        card["number"] += 50
    spaces = draft["map"]["spaces"]
    lane = [{"name": f"Lane {n}", "kind": "die", "at": [n, 1]} for n in range(40)]
    draft["map"]["roads"].append([spaces[0]["name"], *(space["name"] for space in lane)])
    spaces += lane
    found = tried(device, draft, 4)
    assert (found["games"], found["unfinished"]) == (240, 0)
    assert 1 < found["length"]["short"] <= found["length"]["usual"] <= found["length"]["long"] < 20
    assert found["seats"]["fair"]
    assert sum(found["seats"]["shares"]) == pytest.approx(1, abs=1e-3)
    assert not found["characters"]["fair"]
    assert max(found["characters"]["shares"]) == found["characters"]["shares"][2]
    assert len(spaces) - 1 in found["unused"]
    assert 1 not in found["unused"] + found["seldom_used"]


@pytest.mark.parametrize("change", [{"players": 5}, {"counts": {"batches": 10}}, {"edition": 1}])
def test_a_trial_refuses_what_it_cannot_go_on_from(device, change):
    wanted = {"edition": draft_of("goofy"), "players": 2} | change
    assert device.post("/api/drafts/trial", json=wanted)["code"] == "bad_message"
