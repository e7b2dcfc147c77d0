"""What the board editor asks: a draft's problems, its file, and how it plays."""

from copy import deepcopy

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from daytrip import registry
from daytrip.engine.errors import InvalidEdition
from daytrip.engine.text import tidy
from daytrip.engine.toml import as_toml
from daytrip.tables import drafts, editions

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
    typed = {key.upper(): value for key, value in goofy.items()} | {
        "GAME": "Goofy ",
        "POWERLINE": 0,
    }
    assert read(typed)["edition"] == goofy | {"powerline": 0}
    for unreadable in [{"powerline": "9"}, {"powerline": float("nan")}, {"die": [[]] * 600}]:
        assert read(goofy | unreadable)["code"] == "invalid_edition"


@pytest.mark.parametrize(
    ("game", "key", "change"),
    [
        ("goofy", None, {"name": "", "powerline": -2.5, "seats": [1, 1, 0, 100], "die": []}),
        ("goofy", None, {"name": 'a"""\\' * 20, "characters": [{"name": "", "cards": []}] * 4}),
        ("goofy", "map", {"spaces": [], "roads": []}),
        ("disneyland", "park", {"spaces": [{"kind": "path", "at": [1, 2], "rail": [3, 4]}]}),
        ("disneyland", "odds", {"castle": 1.5}),
        ("disneyland", "labyrinth", {"maze": '#"""\n#\\##'}),
    ],
)
def test_a_draft_with_problems_is_saved_and_read_back(device, game, key, change):
    draft = draft_of(game)
    (draft[key] if key else draft).update(change)
    assert device.post("/api/drafts", json=draft)["problems"]
    text = device.post("/api/drafts/file", json=draft)["text"]
    assert device.post("/api/drafts/read", content=text.encode())["edition"] == draft
    assert device.post("/api/drafts/file", json=draft | {"name": None})["code"] == "invalid_edition"


def test_each_problem_says_where_it_is_on_the_drawing():
    def places(draft):
        return [(each.code, each.path[2:]) for each in drafts.checked(draft).problems]

    goofy, park = draft_of("goofy"), draft_of("disneyland")
    goofy["map"]["spaces"][3] = {**goofy["map"]["spaces"][0], "name": "Motel", "at": [1, 1]}
    assert places(goofy)[:2] == [("many_of_kind", (0,)), ("many_of_kind", (3,))]
    park["park"]["spaces"][1]["kind"] = "main_street"
    assert places(park)[:2] == [("many_of_kind", (0,)), ("many_of_kind", (1,))]

    def problem_of(maze):
        [found] = drafts.checked(draft_of("disneyland") | {"labyrinth": {"maze": maze}}).problems
        return found.code, found.params.get("column"), found.params.get("row")

    assert problem_of("Goooooo#R") == ("walled_in", None, None)
    assert problem_of("#########\nGoooooobR") == ("shut_in", 7, 2)
    assert problem_of("GsooooooR") == ("shut_in", 1, 1)


def test_only_the_very_same_edition_is_called_a_shipped_one(device):
    same, edited = draft_of("goofy"), draft_of("goofy") | {"powerline": 20}
    made = [device.make("goofy", "human", "open", edition=each) for each in (same, edited)]
    listed = {table["id"]: table["shipped"] for table in device.get("/api/tables")["tables"]}
    assert [listed[table] for table in made] == ["short", None]
    named = [editions.shipped_name(registry.edition_from(each)) for each in (same, edited)]
    assert named == ["short", None]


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
    saved = registry.read_edition(drafts.written(draft).text.encode())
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
