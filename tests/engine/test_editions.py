"""Edition files: typed as people type them, checked in plain words, and harmless however odd."""

import gc
import json
import pickle
import unicodedata
import weakref
from collections import Counter
from functools import reduce
from operator import getitem
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import daytrip
from daytrip import registry
from daytrip.engine.definition import Setup
from daytrip.engine.files import MAX_EDITION_BYTES
from daytrip.engine.game import Game
from tests.disneyland import scene as disneyland
from tests.engine.generated_editions import disneyland_editions, goofy_editions
from tests.goofy import scene as goofy

SHIPPED = [
    (definition, name) for definition in registry.GAMES.values() for name in definition.editions
]
SEASIDE = registry.GAMES["goofy"].edition_file("short").decode()
LITTLE_PARK = registry.GAMES["disneyland"].edition_file("short").decode()
A_COLOUR = ("map", "spaces", 2, "colour")


def problems_of(data):
    with pytest.raises(daytrip.InvalidEdition) as refusal:
        registry.read_edition(data) if isinstance(data, bytes) else registry.edition_from(data)
    assert all(
        problem.where and problem.what and problem.mend for problem in refusal.value.problems
    )
    return [str(problem) for problem in refusal.value.problems]


@pytest.mark.parametrize(
    ("text", "retype"),
    [
        (SEASIDE, lambda text: "\ufeff" + text),
        (SEASIDE, lambda text: text.replace('"blue"', '" Blue "').replace("number", "Number")),
        (SEASIDE, lambda text: text.replace('"Home", "Farm"', '"home ", "FARM"')),
        (SEASIDE, lambda text: unicodedata.normalize("NFD", text)),
        (SEASIDE, lambda text: text.replace('game = "goofy"', 'Game = "Goofy"')),
        (SEASIDE, lambda text: text.replace(" =", "\xa0=").replace("\n", "\r")),
        (LITTLE_PARK, lambda text: text.replace("\n", "  \r\n")),
        (LITTLE_PARK, lambda text: text.replace("tinker_bell", "Tinker Bell")),
        (
            LITTLE_PARK,
            lambda text: text.replace("#\n#", "#\n\t #").replace("#o", "#O").replace("G#", "g#"),
        ),
    ],
    ids=["bom", "case", "names", "accents", "game", "pasted", "crlf", "spaced kind", "maze"],
)
def test_a_file_as_people_type_it_is_the_same_edition(text, retype):
    assert retype(text) != text
    assert (
        registry.read_edition(retype(text).encode()).data
        == registry.read_edition(text.encode()).data
    )


def test_a_name_is_any_text():
    name = "<b>Zoë</b> 👩\u200d🎨"
    assert registry.edition_from(goofy.edition_data() | {"name": name}).name == name


@pytest.mark.parametrize("unseen", "\x00\x1b\u061c\u200b\u200f\u202e\u2067\ufeff", ids=ascii)
def test_nothing_in_a_name_can_turn_or_break_the_sentence_round_it(unseen):
    data = changed(goofy.edition_data(), ["characters", 0, "name"], f"Ma{unseen}x")
    assert registry.edition_from(data).data["characters"][0]["name"] == "Max"
    record = daytrip.new("goofy", 2, 1).record()
    record.names = [f"{unseen}Zoë", "שרה"]
    assert registry.read_record(record.encode()).names == ["Zoë", "שרה"]


def test_equal_editions_are_one_copy_which_goes_when_nobody_plays_it():
    data = goofy.edition_data() | {"name": "Shared"}
    edition = registry.edition_from(data)
    assert registry.edition_from(data | {"name": " Shared "}) is edition
    assert pickle.loads(pickle.dumps(edition)) is edition
    assert registry.edition_from(data | {"name": "Other"}) is not edition
    edition = weakref.ref(edition)
    gc.collect()
    assert edition() is None


@pytest.mark.parametrize(("typed", "name"), [("Short", "short"), (" Stand-in", "standin")])
def test_a_shipped_edition_is_found_however_its_name_is_typed(typed, name):
    assert daytrip.new("goofy", edition=typed).edition is registry.GAMES["goofy"].edition(name)


@pytest.mark.parametrize("edition", ["shrot", "none.toml", "", ".", 3, {}])
def test_an_edition_that_is_neither_a_name_nor_a_file_is_told_the_names(edition):
    with pytest.raises(daytrip.InvalidSetup, match="standin, short"):
        daytrip.new("goofy", edition=edition)


def changed(data, path, value):
    """A copy of some data with one entry replaced, or removed by an ellipsis."""
    data = holder = json.loads(json.dumps(data))
    for key in path[:-1]:
        holder = holder[key]
    if value is ...:
        del holder[path[-1]]
    else:
        holder[path[-1]] = value
    return data


@pytest.mark.parametrize(
    ("game", "path", "value", "expected"),
    [
        (goofy, ["powerlin"], 3, "The file: There is no key 'powerlin'."),
        (goofy, ["format"], 2, "from a newer Daytrip"),
        (goofy, ["game"], "chess", "Choose from: goofy, disneyland"),
        (
            goofy,
            ["powerline"],
            "3",
            "powerline: It cannot be '3'. Write a whole number from 1 to 60",
        ),
        (goofy, ["seats"], [8, 8, 4, 2], "less than the one before"),
        (goofy, ["tokens"], ["joker"], "1 tokens for 2 Bonus spaces"),
        (goofy, ["scrapbook"], dict.fromkeys(goofy.KINDS, 0), "empty before the first round"),
        (
            goofy,
            ["characters", 1, "cards", 0, "colour"],
            "orange",
            "1 orange is the twin of a card of Max's",
        ),
        (goofy, ["map", "roads", 2], ["G", "H", "Nowhere"], "map.roads[3]: It leads to 'Nowhere'"),
        (goofy, ["map", "roads", 0, 6], ..., "(Los Angeles): No road leads to the concert"),
        (goofy, ["map", "roads", 2], ["Los Angeles", "H"], "(H): No road leads to it"),
        (goofy, ["map", "spaces", 2, "colour"], ..., "map.spaces[3] (B): A pin needs a colour"),
        (goofy, ["map", "spaces", 2, "colour"], "bleu", 'Did you mean "blue"?'),
        (goofy, ["map", "spaces", 2, "at"], [500, 1], "outside the drawing"),
        (goofy, ["map", "spaces", 2, "at"], [0, 50], "on top of Start"),
        (goofy, ["map", "spaces", 2, "name"], "a", "same name"),
        (goofy, ["map", "spaces", 2, "name"], "\u202e", "Write text in quotes"),
        (disneyland, ["park", "spaces", 31], ..., "odd number of spaces (31)"),
        (disneyland, ["park", "spaces", 2, "rail"], ..., "park.spaces[3]: It is shaded"),
        (
            disneyland,
            ["park", "spaces", 30, "kind"],
            "path",
            '"tinker_bell", so the game cannot end',
        ),
        (disneyland, ["odds", "castle"], 0, "so the game cannot end"),
        (disneyland, ["odds", "castle"], 50, "a number from 0 to 1"),
        (disneyland, ["odds", "castle"], float("nan"), "It cannot be nan"),
        (disneyland, ["odds", "mountain", "rubble"], 0.1, "add up to 0.6"),
        (
            disneyland,
            ["labyrinth", "maze"],
            disneyland.MAZE.replace("ob", "o#").replace("bo", "#o"),
            "6 of the 90 bottle layouts cannot be won",
        ),
        (
            disneyland,
            ["labyrinth", "maze"],
            disneyland.MAZE.replace("R", "?"),
            "row 3: '?' is not a kind of square",
        ),
        (disneyland, ["labyrinth", "maze"], "#" * 32, "at most 31 squares"),
    ],
)
def test_a_problem_is_told_with_where_it_is_and_how_to_mend_it(game, path, value, expected):
    assert expected in "\n".join(problems_of(changed(game.edition_data(), path, value)))


def test_problems_of_different_kinds_are_listed_together():
    text = SEASIDE.replace("powerline =", "powerlien =").replace(
        '["Café", "Funfair"]', '["Cafe", "Funfair"]'
    )
    first, second = problems_of(text.encode())
    assert "Did you mean `powerline`?" in first
    assert "Did you mean 'Café'?" in second


@pytest.mark.parametrize(
    ("game", "faults"),
    [
        (
            goofy,
            [
                (["powerline"], "3", "not_whole", ("powerline",)),
                (A_COLOUR, "red", "bad_choice", A_COLOUR),
                (["map", "spaces", 3], 7, "not_table", ("map", "spaces", 3)),
                (["seats"], [2, 4, 6, 8], "seat_order", ("seats",)),
                (["map", "spaces", 4, "at"], [500, 1], "off_drawing", ("map", "spaces", 4, "at")),
            ],
        ),
        (
            goofy,
            [
                (A_COLOUR, "red", "bad_choice", A_COLOUR),
                (["map", "roads", 2], ["G", "H", "Strat"], "misspelt_road", ("map", "roads", 2)),
            ],
        ),
        (
            disneyland,
            [
                (["odds", "castle"], ..., "missing_key", ("odds",)),
                (["park", "spaces", 1, "kind"], 1, "bad_choice", ("park", "spaces", 1, "kind")),
                (["odds", "galleon"], 0, "hopeless_toy", ("odds", "galleon")),
                (["park", "spaces", 2, "rail"], ..., "missing_rail", ("park", "spaces", 2)),
                (["labyrinth", "maze"], "", "maze_size", ("labyrinth", "maze")),
            ],
        ),
    ],
)  # fmt: skip
def test_a_faulty_value_neither_hides_other_problems_nor_makes_up_any(game, faults):
    data = game.edition_data()
    for path, value, *_ in faults:
        data = changed(data, path, value)
    with pytest.raises(daytrip.InvalidEdition) as refusal:
        registry.edition_from(data)
    listed = pickle.loads(pickle.dumps(refusal.value)).fault().params["problems"]
    assert Counter((found.code, found.path) for found in listed) == Counter(
        fault[2:] for fault in faults
    )


@pytest.mark.parametrize(
    ("retype", "code", "path"),
    [
        (lambda text: text.replace('"game"', "\u201cgame\u201d"), "curly_quotes", ()),
        (lambda text: text.replace('"goofy"', '"goofy\u201d', 1), "curly_quotes", ()),
        (lambda text: text[:-9], "bad_syntax", ()),
        (lambda text: text.replace('"steps"', '"stops"'), "damaged_record", ("steps",)),
        (lambda text: text.replace('"players": 2', '"players": []'),
         "damaged_record", ("setup", "players")),
        (lambda text: text.replace('"players": 2', '"players": 9'), "damaged_record", ("setup",)),
        (lambda text: text.replace('"seats"', '"saets"'), "misspelt_key", ("edition",)),
        (lambda text: text.replace('"steps": [', '"steps": [[0, "?"],'), "bad_step", ("steps", 0)),
    ],
)  # fmt: skip
def test_a_faulty_record_has_a_problem_with_a_code_and_a_path(retype, code, path):
    text = json.dumps(json.loads(daytrip.new("goofy", 2, 1).record().encode()), indent=1)
    with pytest.raises(daytrip.InvalidRecord) as refusal:
        registry.replay(registry.read_record(retype(text).encode()))
    assert [(found.code, found.path) for found in refusal.value.problems] == [(code, path)]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"#" * (MAX_EDITION_BYTES + 1), "over 256 kB"),
        (SEASIDE.encode("utf-16"), "not UTF-8"),
        (SEASIDE.encode("latin-1"), "not UTF-8"),
        (b'game = "goofy"\nname = Mine', "line 2"),
        ("game = 'goofy'\nname = \u201cMine\u201d".encode(), "Line 2 has curly"),
        ('name = "Mine\u201d\ngame = "goofy"'.encode(), "Line 1 has curly"),
        ('name = "Zoë\u2019s" 1'.encode(), "not valid TOML at line 1"),
        (b"a = " + b"[" * 50_000, "nested too deeply"),
        (b"a." * 100_000 + b"a = 1", "dotted parts"),
        (b"a = " + b"9" * 100_000, "not valid TOML"),
        (b"", "game: It is missing"),
    ],
    ids=lambda value: value if isinstance(value, str) else len(value),
)
def test_a_file_that_cannot_be_read_says_why(content, cause):
    (problem,) = problems_of(content)
    assert cause in problem


def paths_in(data):
    entries = (
        data.items()
        if isinstance(data, dict)
        else enumerate(data)
        if isinstance(data, list)
        else ()
    )
    for key, value in entries:
        yield (key,)
        yield from ((key, *path) for path in paths_in(value))


ODD_VALUES = st.one_of(
    st.sampled_from([..., None, True, [], {}, [[]], "", "<b>", "start", "castle", 2**70, 1e999]),
    st.integers(-2, 130), st.floats(0, 1), st.text(max_size=4),
)  # fmt: skip


def near(value):
    """Small changes, which often leave a file valid."""
    if isinstance(value, int | float):
        return st.sampled_from([value + 1, value - 1, value / 2])
    if isinstance(value, str):
        return st.sampled_from([value.swapcase(), f" {value}"])
    return st.just(value[::-1] if isinstance(value, list) else value)


@st.composite
def mutated(draw, data):
    for _ in range(draw(st.integers(1, 2))):
        paths = list(paths_in(data))
        path = paths[draw(st.integers(0, len(paths) - 1))]
        data = changed(data, path, draw(ODD_VALUES | near(reduce(getitem, path, data))))
    return data


def assert_some_of_each(inputs, read, refusal, use):
    """Each input is refused with its problems or can be used, and both do happen."""
    fates = set()

    @given(inputs)
    def meet(each):
        try:
            opened = read(each)
        except refusal as error:
            fates.add("refused" if error.problems else "refused with no problem")
        else:
            assert use(opened)
            fates.add("used")

    meet()
    assert fates == {"refused", "used"}


def play_and_describe(edition, seed=1, players=4):
    game, luck = Game(edition, Setup(players), seed), Random(seed)
    for _ in range(150):
        if game.waiting:
            view = game.view(game.waiting[0])
            assert [choice["move"] for choice in view.as_dict()["choices"]] == list(view.legal)
            game.play(view.seat, luck.choice(view.legal))
    return game


@pytest.mark.parametrize(
    ("definition", "name"),
    SHIPPED,
    ids=[f"{definition.name}-{name}" for definition, name in SHIPPED],
)
def test_a_mutated_edition_is_refused_or_can_be_played(definition, name):
    editions = mutated(definition.edition(name).data)
    assert_some_of_each(editions, registry.edition_from, daytrip.InvalidEdition, play_and_describe)


@pytest.mark.parametrize("definition", registry.GAMES.values(), ids=registry.GAMES)
def test_a_mutated_record_is_refused_or_replays(definition):
    def replay(data):
        return registry.replay(registry.read_record(json.dumps(data).encode()))

    record = json.loads(play_and_describe(definition.edition("short")).record().encode())
    assert_some_of_each(mutated(record), replay, daytrip.InvalidRecord, str)


def test_a_garbled_file_is_refused_or_can_be_played():
    content = SEASIDE.encode()
    files = st.builds(
        lambda start, length, noise: content[:start] + noise + content[start + length :],
        st.integers(0, len(content)),
        st.integers(0, 30),
        st.binary(max_size=5),
    )
    assert_some_of_each(files, registry.read_edition, daytrip.InvalidEdition, play_and_describe)


@settings(max_examples=30)
@given(goofy_editions() | disneyland_editions(), st.integers(2, 4))
def test_any_valid_edition_plays_imagines_and_replays(data, players):
    game = play_and_describe(registry.edition_from(data), 1, players)
    for again in registry.replaying(game.record()):
        assert all(event["type"] for event in again.events)
    assert again.reveal() == game.reveal()
    assert game.view(0).imagine(1).view(0).as_dict() == game.view(0).as_dict()
