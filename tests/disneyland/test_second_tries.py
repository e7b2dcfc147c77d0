import pytest

from daytrip.games.disneyland.rules.box import SOUVENIRS
from tests.disneyland.scene import (
    ADVENTURELAND,
    CASTLE,
    DISCOVERYLAND,
    FANTASYLAND,
    FRONTIERLAND,
    TINKER_BELL,
    arriving,
)

NEXT_TURN = (1, "roll")
LAY = "lay normal big small big small normal"
SHUT_IN = [LAY, "go to bottle 4", "go to bottle 2", "go to bottle 0"]


@pytest.mark.parametrize(
    ("corner", "souvenir", "losing", "again"),
    [
        (FRONTIERLAND, "bag", ["shovel", "rubble"], "mountain"),
        (ADVENTURELAND, "ears", ["lost"], "galleon"),
        (FANTASYLAND, "balloons", SHUT_IN, "lay_bottles"),
        (DISCOVERYLAND, "teddy", ["roll 2", "lost"], "contacts"),
    ],
)
def test_a_second_try_plays_a_lost_challenge_again_from_its_start(corner, souvenir, losing, again):
    scene = arriving(corner, has=[["bag"] * (souvenir != "bag")], head_starts=[1, 2])
    assert (scene.then("try", *losing).next, scene["second_tries"]) == ((0, again), [0, 2])
    lost, second = scene.events[-2:]
    assert lost["type"] == "lost"
    assert second == {"type": "second_try", "seat": 0, "souvenir": souvenir, "left": 0}
    assert (scene.then(*losing).next, scene["second_tries"]) == (NEXT_TURN, [0, 2])


def test_a_win_spends_none_and_a_second_try_can_win():
    scene = arriving(FRONTIERLAND, head_starts=[3, 0]).then("try", "rubble", "rubble", "trolley")
    assert (scene.next, scene["souvenirs"][0]) == (NEXT_TURN, ["bag"])
    assert scene["second_tries"] == [1, 0]


def test_a_second_try_drops_the_marble_from_the_ramp_again():
    scene = arriving(TINKER_BELL, has=[SOUVENIRS], head_starts=[1, 0]).then("dragon")
    assert (scene.next, scene.events[-1]["souvenir"]) == ((0, "ramp"), None)
    assert scene.then("dragon").next == NEXT_TURN


@pytest.mark.parametrize(
    ("space", "steps"),
    [(CASTLE, ["dragon"]), (ADVENTURELAND, ["pass"]), (FANTASYLAND, ["try", LAY, "give up"])],
)
def test_none_is_spent_on_a_castle_space_or_by_passing_or_leaving_the_labyrinth(space, steps):
    scene = arriving(space, has=[["bag"]], head_starts=[1, 0]).then(*steps)
    assert (scene.next, scene["second_tries"]) == (NEXT_TURN, [1, 0])
