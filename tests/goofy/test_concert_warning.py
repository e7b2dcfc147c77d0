"""What a view says of the way to the concert is true of the game that follows."""

from collections import Counter

import pytest

import daytrip


def sightings(players, edition, seed):
    """Each drive of a game: its round, what its player was told, and if they got to the concert."""
    game = daytrip.new("goofy", players, seed, edition)
    bot, drives = daytrip.bot("gentle" if seed % 2 else "random", seed), []
    while game.waiting:
        seat = game.waiting[0]
        move, view = bot.choose(game.view(seat)), game.view(seat).data()
        if view.prompt == "move":
            taken = next(choice for choice in view.choices if choice.move == move)
            drives.append((seat, view, taken))
        game.play(seat, move)
    end = game.view(None).data()
    for seat, view, taken in drives:
        seated = end.players[seat].concert_seat is not None
        yield end.round - view.round, view.players[seat].way, view.choices, taken, seated


@pytest.mark.parametrize("edition", ["standin", "short"])
@pytest.mark.parametrize("players", [2, 4])
def test_every_warning_is_true(players, edition):
    outlooks, spare_rounds = Counter(), []
    for seed in range(30):
        for later, way, choices, taken, seated in sightings(players, edition, seed):
            outlooks[way.outlook] += 1
            assert way.route[0] == taken.route[0]
            if way.outlook == "too_late" or taken.misses_concert:
                assert not seated
            if way.outlook == "last_chance":
                assert later == 0
                assert any(choice.to_concert == 0 for choice in choices)
            if way.outlook == "hurry":
                spare_rounds.append(later + 1 - (len(way.route) - 1) / 1.5)
    assert set(outlooks) == {"calm", "hurry", "last_chance", "too_late"}
    assert sum(spare <= 2 for spare in spare_rounds) >= 0.85 * len(spare_rounds)


def test_the_way_follows_the_roads_to_the_concert():
    game = daytrip.new("goofy", 2, 1)
    road_map = game.edition.form.map
    route = game.view(None).data().players[0].way.route
    assert [road_map.spaces[route[end]].kind for end in (0, -1)] == ["start", "concert"]
    assert all(route[n + 1] in road_map.neighbours()[route[n]] for n in range(len(route) - 1))
