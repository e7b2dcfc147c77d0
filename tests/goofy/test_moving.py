import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from daytrip import registry
from daytrip.engine import wide_sets
from daytrip.games.goofy.rules.roads import mark_destinations, routes
from daytrip.games.goofy.rules.state import State
from tests.engine.generated_editions import goofy_editions
from tests.goofy.scene import BOBBY, MAX, NAMES, Scene, edition_data


def test_pawns_move_from_the_lowest_number_to_the_highest():
    scene = Scene("Start", "Start", "Start").cards(4, 2, 3).finish_round()
    assert scene.told("move", "seat") == [(1,), (2,), (0,)]


def test_tied_numbers_move_blue_pink_orange_green():
    scene = Scene("Start", "Start", "Start", "Start").cards(1, 1, 1, 1).finish_round()
    ((cards,),) = scene.told("reveal", "cards")
    colours = [cards[seat]["colour"] for (seat,) in scene.told("move", "seat")]
    assert colours == ["blue", "pink", "orange", "green"]


def test_a_card_allows_only_the_distances_printed_on_it():
    assert Scene("Start", "Start").cards(1, 12).destinations == {"A", "B", "F"}
    assert Scene("Start", "Start").cards(5, 12).destinations == {"B", "F"}
    assert Scene("Start", "Start").cards(9, 12).destinations == {"A"}


def test_a_pawn_may_go_in_any_direction():
    assert Scene("C", "Start").cards(9, 12).destinations == {"B", "D", "G"}


def test_a_pawn_must_move_and_never_comes_back_to_where_it_began():
    assert Scene("H", "Start").cards(5, 12).destinations == {"F", "C"}


def test_jumped_pawns_do_not_count_as_steps():
    assert Scene("H", "G").cards(9, 12).destinations == {"F", "C"}


def test_jumps_chain_and_leave_a_junction_by_any_branch():
    assert Scene("H", "G", "C").cards(9, 11, 12).destinations == {"F", "B", "D"}


def test_a_jumped_space_is_not_visited_twice():
    # From F, going back over G to reach C would be a second step.
    assert Scene("H", "G").cards(5, 12).destinations == {"A", "B", "D"}


def test_the_rulebooks_example_of_movement():
    """Bobby's 1 moves first: over Max to a die space, then one more to a pink pin."""
    scene = Scene(
        "B",
        "Start",
        characters=(MAX, BOBBY),
        roads=[["Start", "B", "A", *NAMES[3:7]], ["C", *NAMES[7:]]],
    )
    scene.cards(3, 1).move("C")
    assert scene.told("move", "seat", "route", "jumped") == [(1, [0, 2, 1, 3], [2])]
    assert scene.told("take", "seat", "colour", "why")[-1] == (1, "pink", "pin")


def test_only_the_final_space_takes_effect():
    scene = Scene("Start", "Start").cards(1, 12).move("B")
    assert scene.told("roll", "seat") == []
    assert scene.taken("pin") == [(0, "cactus")]


def test_a_pin_gives_the_card_of_its_colour_which_is_replaced():
    scene = Scene("B", "Start").cards(9, 12).move("C")
    assert [seat for seat, _ in scene.taken("pin")] == [0]
    assert scene.told("turn_up", "colour")[-1] == ("pink",)
    assert None not in scene.view()["slots"]


def test_start_holds_any_number_of_pawns_can_be_re_entered_and_has_no_effect():
    scene = Scene("A", "Start", "Start").cards(9, 11, 12).move("Start")
    assert [player["space"] for player in scene.view()["players"]] == [0, 0, 0]
    assert scene.mover == 1
    assert scene.taken("pin") == []


def test_a_pawn_that_cannot_travel_a_listed_distance_stays_and_nothing_takes_effect():
    scene = Scene("H", "Start", roads=[NAMES[:7], ["G", "H"]]).cards(5, 12)
    assert scene.told("stay", "seat") == [(0,)]
    assert scene.mover == 1
    assert scene.told("token", "seat") == scene.told("roll", "seat") == []


def test_los_angeles_needs_no_exact_count_and_is_not_driven_through():
    assert Scene("E", "Start").cards(5, 12).destinations == {"Los Angeles", "C"}


def test_arriving_takes_the_best_free_seat_and_rolls_once():
    scene = Scene("E", "Los Angeles").cards(9, 12).move("Los Angeles")
    assert scene.told("concert", "seat", "concert_seat", "points") == [(0, 1, 6)]
    assert scene.roller == 0
    assert scene.roll().roller == 1


def test_at_the_concert_a_player_still_collects_and_rolls_in_card_order_instead_of_moving():
    scene = Scene("Los Angeles", "B", "G").cards(10, 9, 12)
    assert (0, "camera") in scene.taken("contest")
    assert scene.move("C").roller == 0
    assert scene.roll().mover == 2


def test_the_most_tangled_map_allowed_has_room_for_all_its_routes():
    data = edition_data()
    knot = [*NAMES[1:6], *NAMES[7:9]]
    data["map"]["roads"] = [[one, other] for one in knot for other in knot if one < other][1:]
    data["map"]["roads"] += [["A", "Start", "H"], ["B", "Los Angeles"]]
    edition, game = registry.edition_from(data), State()
    game.board.player_count = 4
    for player, space in zip(game.board.players, "CDEF", strict=True):
        player.space, player.played = NAMES.index(space), 0
    found = {NAMES[space] for space in routes(game.board, edition.box, 0)}
    assert found == {"A", "B", "G", "Start", "Los Angeles"}


@pytest.mark.parametrize("extra", [56, 86])
def test_routes_are_the_same_among_the_last_spaces_of_a_large_map(extra):
    def found(data, names):
        edition, game = registry.edition_from(data), State()
        game.board.player_count = 3
        for player, space in zip(game.board.players, "HGC", strict=False):
            player.space, player.played = names.index(space), 0
        ways = routes(game.board, edition.box, 0).values()
        return sorted([names[space] for space in way] for way in ways)

    data, lane = edition_data(), [f"Lane {number}" for number in range(extra)]
    small = found(data, NAMES)
    data["map"]["spaces"][:0] = [
        {"name": name, "kind": "die", "at": [x, 10]} for x, name in enumerate(lane)
    ]
    data["map"]["roads"].append(["Start", *lane])
    assert found(data, lane + NAMES) == small
    assert ["H", "G", "C", "D", "E"] in small


def every_route(data, route, pawns, distances):
    """By trying every way along the roads, and then counting its free spaces."""
    if data.spaces[route[-1]].kind == "concert":
        return
    for space in set(data.neighbours()[route[-1]]) - set(route):
        steps = len(set(route[1:]) - pawns) + (space not in pawns)
        if steps <= max(distances):
            if space not in pawns and (steps in distances or data.spaces[space].kind == "concert"):
                yield [*route, space]
            yield from every_route(data, [*route, space], pawns, distances)


@settings(max_examples=25)
@given(goofy_editions(), st.randoms(use_true_random=True))
def test_a_pawn_is_offered_just_the_spaces_that_a_route_leads_to(data, luck):
    edition, board = registry.edition_from(data), State().board
    box = edition.box
    for _ in range(40):
        board.player_count, crowded = luck.randint(2, 4), luck.randrange(box.space_count - 3)
        spaces = luck.sample([0, *range(crowded, min(crowded + 6, box.los_angeles))], 4)
        for player, space in zip(board.players, spaces, strict=True):
            player.space, player.played = space, luck.randrange(4)
        mark_destinations(board, box, 0)
        pawns = set(spaces[1 : board.player_count]) - {0}
        distances = edition.cards[0][board.players[0].played].moves
        every, found = (
            [*every_route(edition.form.map, spaces[:1], pawns, distances)],
            routes(board, box, 0),
        )
        assert set(wide_sets.listed(board.destinations)) == set(found) == {way[-1] for way in every}
        assert all(way in every for way in found.values())
        assert all(len(found[way[-1]]) <= len(way) for way in every)
