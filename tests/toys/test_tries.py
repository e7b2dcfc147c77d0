"""What holds for a try at any toy."""

import subprocess
import sys
from random import Random

import msgspec
import pytest
from hypothesis import given
from hypothesis import strategies as st

from daytrip.engine.toy import BadToyInput
from daytrip.games.disneyland.toys import TOYS

CHUTES = {"rubble", "trolley", "shovel"}
OUTCOMES = {
    "castle": {"door", "dragon"},
    "mountain": CHUTES,
    "mountain_top": CHUTES,
    "galleon": {"won", "lost"},
    "orbitron": {"won", "lost"},
}
every_toy = pytest.mark.parametrize("name", TOYS)


def stored(data):
    return msgspec.json.decode(msgspec.json.encode(data))


def played(name, seed, **options):
    attempt = TOYS[name].start(Random(seed), contacts=2, **options)
    attempt.play_out()
    return attempt


@every_toy
def test_a_bots_hand_reaches_every_outcome_and_no_other(name):
    assert {played(name, seed).outcome for seed in range(12)} == OUTCOMES[name]


@pytest.mark.parametrize(
    ("name", "win", "tries"),
    [
        ("castle", "door", 40),
        ("mountain", "trolley", 40),
        ("mountain_top", "trolley", 40),
        ("galleon", "won", 25),
        ("orbitron", "won", 10),
    ],
)
def test_the_easier_toy_is_won_more_often(name, win, tries):
    usual, easier = (
        sum(played(name, seed, easy=easy).outcome == win for seed in range(tries))
        for easy in (False, True)
    )
    assert easier > usual


@every_toy
def test_a_recording_runs_forwards_from_the_untouched_toy_and_is_small(name):
    attempt = TOYS[name].start(Random(1), contacts=2)
    opening = attempt.scene().frame
    attempt.play_out()
    recording = TOYS[name].read_recording(stored(attempt.recording()))
    clocks = [frame[0] for frame in recording.frames]
    assert (recording.toy, recording.outcome) == (name, attempt.outcome)
    assert recording.scene.frame == opening
    assert recording.frames[-1] == attempt.scene().frame
    assert clocks == sorted(clocks)
    assert len(msgspec.json.encode(recording)) < 25_000


@every_toy
def test_a_restored_try_goes_on_just_as_the_stored_one_would(name):
    luck, same_luck = Random(5), Random()
    attempt = TOYS[name].start(luck, contacts=2)
    same_luck.setstate(luck.getstate())
    restored = TOYS[name].restore(stored(attempt.snapshot()), same_luck)
    attempt.play_out()
    restored.play_out()
    assert restored.recording() == attempt.recording()


@every_toy
def test_neither_scene_nor_snapshot_tells_what_luck_will_bring(name):
    one, other = (TOYS[name].start(Random(seed), contacts=2) for seed in (1, 2))
    assert (one.scene(), one.snapshot()) == (other.scene(), other.snapshot())
    one.play_out()
    other.play_out()
    assert one.recording().frames != other.recording().frames


@every_toy
def test_a_finished_try_stays_finished_when_restored(name):
    attempt = played(name, 1)
    restored = TOYS[name].restore(stored(attempt.snapshot()), Random(2))
    again = {"castle": {"do": "drop", "aim": 0}}.get(name, {"do": "give_up"})
    with pytest.raises(BadToyInput, match="over"):
        restored.act(again)
    assert restored.outcome == attempt.outcome


@pytest.mark.parametrize(
    ("name", "outcome"),
    [("mountain", "rubble"), ("mountain_top", "rubble"), ("galleon", "lost"), ("orbitron", "lost")],
)
def test_a_player_may_give_up_a_challenge(name, outcome):
    attempt = TOYS[name].start(Random(1))
    assert attempt.act({"do": "give_up"}).store
    assert (attempt.outcome, attempt.scene().ending.cause) == (outcome, "gave_up")


@pytest.mark.parametrize(
    ("name", "sent", "cause"),
    [
        ("castle", {"do": "give_up"}, "do"),
        ("castle", {"do": "drop", "aim": 1.01}, "aim"),
        ("castle", {"do": "drop", "aim": float("nan")}, "aim"),
        ("castle", {"do": "drop", "aim": 0, "spin": 3}, "spin"),
        ("mountain", {"do": "drop", "aim": 0}, "do"),
        ("galleon", {"do": "place", "chest": -1, "x": 0, "y": 0}, "chest"),
        ("galleon", {"do": "place", "chest": 0, "x": 0, "y": float("inf")}, "y"),
        ("galleon", {"do": "place", "chest": 0, "perch": 3}, "perch"),
        ("orbitron", {"do": "steer", "x": float("nan"), "y": 0}, "x"),
        ("orbitron", {"do": "steer", "x": 0, "y": -1e9}, "y"),
    ],
)
def test_bad_input_is_refused_with_the_field_at_fault(name, sent, cause):
    with pytest.raises(BadToyInput, match=rf"\b{cause}`"):
        TOYS[name].start(Random(1)).act(sent)


VALUES = st.one_of(st.floats(), st.integers(), st.integers(-1, 8), st.none(), st.text(max_size=2))
INPUTS = VALUES | st.builds(
    lambda do, fields: {"do": do, **fields},
    st.sampled_from(["drop", "pull", "lift", "place", "go", "steer", "pause", "give_up", "fly"]),
    st.sampled_from([(), ("aim",), ("x", "y"), ("chest",), ("chest", "x", "y")]).flatmap(
        lambda names: st.fixed_dictionaries(dict.fromkeys(names, VALUES))
    ),
)


@every_toy
@given(st.lists(INPUTS, max_size=8))
def test_any_input_is_either_taken_or_refused_with_nothing_changed(name, inputs):
    attempt = TOYS[name].start(Random(1), contacts=1)
    for sent in inputs:
        before = attempt.snapshot()
        try:
            frames = [*attempt.act(sent).frames, *attempt.tick().frames]
        except BadToyInput:
            assert attempt.snapshot() == before
        else:
            assert all(type(number) is int for frame in frames for number in frame)


def test_naming_the_toys_loads_neither_pymunk_nor_numba():
    code = (
        "import sys, daytrip.games.disneyland.toys; print({'pymunk', 'numba'} & set(sys.modules))"
    )
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "set()"
