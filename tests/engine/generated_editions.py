"""Valid editions of any size and shape, for Hypothesis."""

from random import Random

from hypothesis import strategies as st

from tests.disneyland import scene as disneyland
from tests.goofy import scene as goofy


@st.composite
def goofy_editions(draw):
    """Any size of map, as a tree with some roads across, and any deck, die and tokens."""
    luck, count = Random(draw(st.integers())), draw(st.integers(4, 96))
    piles = draw(st.integers(0, min(6, count - 2)))
    kinds = [
        "start",
        *["bonus"] * piles,
        *luck.choices(["pin", "die"], k=count - 2 - piles),
        "concert",
    ]
    roads = [[space, max(0, space - luck.randint(1, 2))] for space in range(1, count)]
    roads += [[space, space + 3] for space in range(count - 3) if luck.random() < 0.3]
    data = goofy.edition_data()
    for character, colour in zip(data["characters"], goofy.COLOURS, strict=True):
        character["cards"] = [
            {"number": number, "colour": colour, "moves": luck.choice([[1], [2], [1, 2]])}
            for number in luck.sample(range(1, 100), draw(st.integers(4, 24)))
        ]
    data["die"] = draw(
        st.lists(
            st.lists(st.sampled_from(["goofy", "powerline"]), max_size=4), min_size=1, max_size=20
        )
    )
    data["tokens"] = luck.choices([*goofy.KINDS, "joker", "joker"], k=2 * piles)
    data["scrapbook"] = {kind: draw(st.integers(1, 99)) for kind in goofy.KINDS}
    data["map"]["roads"] = [[str(space) for space in road] for road in roads]
    data["map"]["spaces"] = [
        {"name": str(space), "kind": kind, "at": [space, 1]}
        | ({"colour": "pink"} if kind == "pin" else {})
        for space, kind in enumerate(kinds)
    ]
    return data


@st.composite
def disneyland_editions(draw):
    special = [kind for space, kind in disneyland.KINDS.items() if space]
    count = 2 * draw(st.integers(10, 48)) - 1 - len(special)
    others = draw(
        st.lists(st.sampled_from(["path", "castle", "mickey"]), min_size=count, max_size=count)
    )
    data = disneyland.edition_data()
    data["park"]["spaces"] = [
        {"kind": kind, "at": [space, 1]} | ({} if space % 2 else {"rail": [space, 2]})
        for space, kind in enumerate(["main_street", *draw(st.permutations(special + others))])
    ]
    return data
