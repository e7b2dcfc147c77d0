import pytest

from daytrip.engine.definition import Setup
from daytrip.engine.game import Game
from tests.disneyland.scene import (
    ADVENTURELAND,
    DISCOVERYLAND,
    EDITION,
    FANTASYLAND,
    FRONTIERLAND,
    arriving,
)

NEXT_TURN = (1, "roll")


def test_a_challenge_is_optional():
    scene = arriving(FRONTIERLAND)
    assert scene.legal == {"try", "pass"}
    assert (scene.then("pass").next, scene["souvenirs"][0]) == (NEXT_TURN, [])


@pytest.mark.parametrize("corner", [ADVENTURELAND, FANTASYLAND, DISCOVERYLAND])
def test_the_bag_comes_first_and_then_the_others_in_any_order(corner):
    assert arriving(corner).next == NEXT_TURN
    assert arriving(corner, has=[["bag"]]).next == (0, "challenge")


def test_a_won_challenge_is_not_replayed():
    assert arriving(FRONTIERLAND, has=[["bag"]]).next == NEXT_TURN


def test_there_is_one_try_for_each_landing():
    scene = arriving(FRONTIERLAND).then("try", "rubble").walk(1)
    assert scene.then("roll 1", "go 0, train 2").next == NEXT_TURN


@pytest.mark.parametrize(("chute", "souvenirs"), [("trolley", ["bag"]), ("rubble", [])])
def test_the_trolley_wins_the_bag_and_the_turn_ends_either_way(chute, souvenirs):
    scene = arriving(FRONTIERLAND).then("try")
    assert scene.game.chance.odds == {"trolley": 300, "shovel": 200, "rubble": 500}
    assert (scene.then(chute).next, scene["souvenirs"][0]) == (NEXT_TURN, souvenirs)


def test_the_shovel_means_another_drop_from_the_top_as_often_as_it_takes():
    scene = arriving(FRONTIERLAND).then("try", "shovel", "shovel", "shovel")
    assert (scene.game.chance.toy, scene.game.chance.odds["trolley"]) == ("mountain_top", 700)
    assert scene.then("trolley")["souvenirs"][0] == ["bag"]


@pytest.mark.parametrize(("outcome", "souvenirs"), [("won", ["bag", "ears"]), ("lost", ["bag"])])
def test_the_galleon_wins_the_ears_and_losing_costs_no_souvenir(outcome, souvenirs):
    scene = arriving(ADVENTURELAND, has=[["bag"]]).then("try")
    assert scene.game.chance.odds == {"won": 600, "lost": 400}
    assert (scene.then(outcome).next, scene["souvenirs"][0]) == (NEXT_TURN, souvenirs)


@pytest.mark.parametrize("pips", range(1, 7))
def test_a_roll_sets_the_contacts_allowed_at_the_orbitron_which_wins_the_teddy(pips):
    scene = arriving(DISCOVERYLAND, has=[["bag"]]).then("try", f"roll {pips}")
    assert (scene.game.chance.contacts, scene.game.chance.odds["won"]) == (pips, 100 * pips)
    assert scene.then("won")["souvenirs"][0] == ["bag", "teddy"]


def labyrinth(layout="normal big small big small normal"):
    return arriving(FANTASYLAND, 0, 0, has=[["bag"]]).then("try", f"lay {layout}")


def test_the_next_seat_lays_out_two_bottles_of_each_size():
    scene = arriving(FANTASYLAND, 0, 0, has=[["bag"]]).then("try")
    assert (scene.game.waiting, len(scene.legal)) == ((1,), 90)


def test_only_the_player_who_laid_the_bottles_knows_them():
    scene = labyrinth()
    first_bottles = [
        scene.view(seat)["labyrinth"]["bottles"][0]["size"] for seat in (0, 1, 2, None)
    ]
    assert first_bottles == [None, "normal", None, None]


def test_alice_starts_in_the_gateway_at_normal_size_and_bottles_block_her_way():
    scene = labyrinth()
    assert scene["labyrinth"]["alice"] == {"at": [4, 5], "size": "normal"}
    assert scene.legal == {"go to bottle 4", "go to bottle 5", "give up"}


def test_entering_a_circle_turns_the_bottle_over_sets_her_size_and_removes_it():
    scene = labyrinth().then("go to bottle 4")
    assert scene["labyrinth"]["alice"] == {"at": [1, 4], "size": "small"}
    assert scene["labyrinth"]["bottles"][4] == {"at": [1, 4], "gone": True, "size": "small"}
    assert scene.events[-1]["route"] == [[4, 5], [4, 4], [3, 4], [2, 4], [1, 4]]


def test_a_door_takes_exactly_one_size_and_going_back_is_allowed():
    small = labyrinth().then("go to bottle 4", "go to bottle 2")
    assert small.legal == {"go to bottle 0", "go to bottle 5", "give up"}
    small = labyrinth("big big normal small small normal").then("go to bottle 5", "go to bottle 3")
    assert small.legal == {"go to bottle 4", "give up"}


def test_reaching_the_centre_wins_the_balloons():
    scene = labyrinth("small small normal normal big big").then(
        "go to bottle 4", "go to the centre"
    )
    assert (scene["souvenirs"][0], scene.next, scene["labyrinth"]) == (
        ["bag", "balloons"],
        NEXT_TURN,
        None,
    )


def test_the_try_is_lost_when_neither_the_centre_nor_a_bottle_can_be_reached():
    scene = labyrinth().then("go to bottle 4", "go to bottle 2", "go to bottle 0")
    assert (scene["souvenirs"][0], scene["pawns"][0], scene.next) == (
        ["bag"],
        FANTASYLAND,
        NEXT_TURN,
    )


def test_a_player_may_give_up_part_way():
    scene = labyrinth().then("go to bottle 4", "give up")
    assert (scene["souvenirs"][0], scene.next) == (["bag"], NEXT_TURN)


def test_imagined_bottles_fit_those_turned_over_and_vary_in_the_rest():
    view = labyrinth().then("go to bottle 4", "go to bottle 2").game.view(0)
    imagined = (view.imagine(seed).reveal()["labyrinth"]["bottles"] for seed in range(80))
    layouts = {tuple(bottle["size"] for bottle in bottles) for bottles in imagined}
    assert len(layouts) == 6
    assert {(layout[2], layout[4]) for layout in layouts} == {("small", "small")}


@pytest.mark.parametrize(("last_move", "winner"), [("go to the centre", 0), ("give up", 1)])
def test_practice_is_one_try_at_the_labyrinth(last_move, winner):
    game = Game(EDITION, Setup(2, practice="labyrinth"))
    game.play(1, "lay small small normal normal big big")
    game.play(0, "go to bottle 4")
    game.play(0, last_move)
    assert (game.result.winners, game.result.ending) == ((winner,), "practice")


@pytest.mark.parametrize(
    ("toy", "outcomes", "winner"),
    [
        ("castle", ["door"], 0),
        ("castle", ["dragon"], 1),
        ("mountain", ["shovel", "shovel", "shovel", "trolley"], 0),
        ("mountain", ["shovel", "rubble"], 1),
        ("galleon", ["won"], 0),
        ("orbitron", ["roll 2", "lost"], 1),
    ],
)
def test_practice_is_one_try_at_any_toy(toy, outcomes, winner):
    game = Game(EDITION, Setup(2, practice=toy), manual=True)
    for outcome in outcomes:
        game.resolve(outcome)
    assert game.result.winners == (winner,)


def test_a_lost_labyrinth_says_whether_alice_was_shut_in():
    def lost(*moves):
        events = labyrinth().then(*moves).events
        return [event["shut_in"] for event in events if event["type"] == "lost"]

    assert lost("go to bottle 4", "go to bottle 2", "go to bottle 0") == [True]
    assert lost("go to bottle 4", "give up") == [False]
