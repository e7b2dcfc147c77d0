"""Medals are true, hats come by playing, and a bot earns nothing for a person."""

from collections import Counter

import msgspec
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import daytrip
from daytrip import registry
from daytrip.engine.keepsakes import GOOD_COMPANY, medals
from daytrip.tables.hats import Collection, hats_for
from daytrip.tables.keepsakes import left_by
from daytrip.tables.seating import HUMAN, Seat, Seating
from tests.server.devices import Device, play_on

FEATS = st.fixed_dictionaries(dict.fromkeys("abcde", st.integers(0, 4)))


def played(name, players, seed, edition="short", level="gentle"):
    game = daytrip.new(name, players=players, seed=seed, edition=edition)
    bot = daytrip.bot(level, seed=seed)
    while game.waiting:
        game.play(game.waiting[0], bot.choose(game.view(game.waiting[0])))
    return game


def keepsakes_of(game, **options):
    seats = [Seat(HUMAN, character) for character in range(game.setup.players)]
    return left_by(game, Seating(seats, **options), 0).seats


@settings(max_examples=150, deadline=None, derandomize=True)
@given(st.lists(FEATS, min_size=2, max_size=4))
def test_everyone_has_a_medal_of_their_own_for_something_that_they_did(feats):
    given_out = medals(feats, rounds=7)
    named = [medal.feat for medal in given_out if medal.feat != GOOD_COMPANY]
    assert len(named) == len(set(named))
    for seat, (own, medal) in enumerate(zip(feats, given_out, strict=True)):
        if medal.feat == GOOD_COMPANY:
            assert (medal.count, medal.most) == (7, False)
            assert {feat for feat in own if own[feat]} <= set(named)
        else:
            rivals = [other[medal.feat] for other in feats[:seat] + feats[seat + 1 :]]
            assert medal.count == own[medal.feat] > 0
            assert medal.most == (medal.count > max(rivals))


def test_whoever_did_most_of_everything_leaves_the_others_their_feats():
    given_out = medals([{"a": 9, "b": 2}, {"a": 1, "b": 0}], rounds=7)
    assert [(medal.feat, medal.most) for medal in given_out] == [("b", True), ("a", False)]


@pytest.mark.parametrize("seed", range(4))
def test_a_road_trip_s_feats_agree_with_the_last_view(seed):
    game = played("goofy", 4, seed)
    view = game.view(None).as_dict()
    for seat, keepsake in enumerate(keepsakes_of(game)):
        player, medal = view["players"][seat], keepsake.medal
        assert keepsake.score == game.result.points[seat]
        assert ("won" in keepsake.stamps) == keepsake.won == (seat in game.result.winners)
        assert ("concert" in keepsake.stamps) == (player["concert_seat"] is not None)
        assert medal.count == player["scrapbook"].get(medal.feat, medal.count)


@pytest.mark.parametrize("seed", range(3))
def test_a_day_at_the_park_s_feats_agree_with_its_record(seed):
    game = played("disneyland", 3, seed)
    events = [event for step in registry.replaying(game.record()) for event in step.event_data]
    view, moves = game.view_data(None), Counter((n, move.split()[0]) for n, move in game.steps)
    for seat in range(3):
        stamps, feats, _ = game.edition.definition.presentation.deeds(
            game.edition, events, view, seat
        )
        assert stamps & {"bag", "ears", "balloons", "teddy"} == {*view.souvenirs[seat]}
        assert (feats["flights"], feats["tries"]) == (moves[seat, "fly"], moves[seat, "try"])
        assert ("train" in stamps) == (feats["ride"] > 0)


def test_a_lesson_has_medals_and_a_winner_but_no_score():
    game = played("goofy", 2, 0)
    for seat, keepsake in enumerate(keepsakes_of(game, lesson=True)):
        assert ("won" in keepsake.stamps) == keepsake.won == (seat in game.result.winners)
        assert keepsake.score is None
        assert keepsake.counts
        assert keepsake.medal


def test_a_game_counts_for_whoever_made_most_of_their_moves(server, device):
    table_id = device.make("goofy", "human", "human", "human", edition="short")
    link = device.join(table_id)

    def keepsakes(table=table_id):
        return Device(server).get(f"/api/tables/{table}/keepsakes")["seats"]

    for seat in (1, 2):
        link.does("stand_in", seat=seat)
    play_on(link, lambda link: link.view(0)["round"] == 2)
    link.does("resume", seat=1)
    assert [(each["counts"], each["medal"]) for each in keepsakes()] == [
        (True, None),
        (False, None),
        (False, None),
    ]
    play_on(link, lambda link: link.table["phase"] == "over")
    link.does("resume", seat=2)
    own, _, lent = keepsakes()
    assert (own["counts"], lent["counts"], lent["stamps"]) == (True, False, [])
    (listed,) = device.get("/api/tables")["tables"]
    assert [seat["lent"] for seat in listed["seats"]] == [not it["counts"] for it in keepsakes()]
    following = device.post(f"/api/tables/{table_id}/rematch")["id"]
    assert all(each["counts"] for each in keepsakes(following))


def test_moves_are_counted_over_every_time_that_a_seat_was_lent():
    seat = Seat(HUMAN, 0)
    for moves, stand_in in ((2, True), (3, True), (5, False), (8, True), (10, False)):
        seat.lend(moves, stand_in=stand_in)
    assert [seat.played_most_of(moves) for moves in (10, 11)] == [False, True]


def test_a_stand_in_from_release_1_1_takes_none_of_a_persons_moves():
    old = msgspec.json.decode('{"player": "human", "character": 0, "stand_in": true}', type=Seat)
    assert old.played_most_of(20)
    old.lend(20, stand_in=False)
    assert old.played_most_of(21)

    (new := Seat(HUMAN, 0)).lend(0, stand_in=True)
    assert not msgspec.json.decode(msgspec.json.encode(new), type=Seat).played_most_of(20)


@settings(max_examples=50, deadline=None, derandomize=True)
@given(st.integers(0, 30), st.integers(0, 50), st.integers(0, 65))
def test_the_games_that_are_promised_earn_the_next_hat(games, stamps, stars):
    hats = hats_for(Collection(games, stamps, stars))
    assert bool(hats.next) == (len(hats.earned) < 4)
    assert hats.earned or not games
    if hats.next:
        for more, earned in ((hats.next.games - 1, []), (hats.next.games, [hats.next.hat])):
            assert hats_for(Collection(games + more, stamps, stars)).earned == hats.earned + earned


def test_a_hat_reaches_the_list_and_the_replay(server, device):
    seats = [{"player": "human", "face": 1, "hat": "crown"}, "steady"]
    table_id = server.plant(played("goofy", 2, 0), seats, device.key)
    [listed] = device.get("/api/tables")["tables"]
    for shown in (listed, device.get(f"/api/tables/{table_id}/replay")):
        assert [seat["hat"] for seat in shown["seats"]] == ["crown", "none"]
    assert device.post("/api/hats", json={"stars": -1})["code"] == "bad_message"
