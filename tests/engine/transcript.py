"""Games played and printed, to compare one backend with another. It imports only Daytrip.

Each part is a list of named results, so that a difference says where it is.
"""

import hashlib
import json
import sys

import daytrip
from daytrip import registry
from daytrip.bots import coach
from daytrip.bots.shortlist import shortlist

QUICK = ("steady", "gentle", "random")
LEAST_EFFORT = 1e-6  # one imagined game for each pass of the search, which plain Python can afford


def digest(value):
    text = json.dumps(value, default=lambda array: array.tolist())
    return hashlib.sha256(text.encode()).hexdigest()


def played(edition, seed, levels=QUICK, effort=1, most=150):
    """A game between bots, and its position before each move."""
    players, positions = 2 + seed % 3, []
    game = daytrip.new(edition.definition.name, players, seed, edition)
    bots = [
        daytrip.bot(levels[(seed + seat) % len(levels)], seed + seat, effort=effort)
        for seat in range(players)
    ]
    while game.waiting and len(positions) < most:
        positions.append(game.copy())
        seat = game.waiting[-1]
        game.play(seat, bots[seat].choose(game.view(seat)))
    return game, positions


def rules(edition, seed):
    game, positions = played(edition, seed)
    views = [position.view(position.waiting[-1]) for position in positions]
    yield "steps", [game.steps, game.result]
    yield "views", digest([view.as_dict() for view in views])
    yield "history", digest(game.view(0).history)
    yield "imagined", digest([view.imagine(seed).reveal() for view in views])
    yield "odds", digest([each.chance for each in registry.replaying(game.record())])
    yield "playouts", positions[-1].playouts(3, seed=seed)


def search(edition, seed):
    game, positions = played(edition, seed, ["expert"], LEAST_EFFORT, most=40)
    yield "expert", game.steps
    yield "sharp", played(edition, seed, ["sharp"])[0].steps
    yield "sharp playouts", positions[-1].playouts(2, "sharp", seed)
    yield "shortlists", [shortlist(each.view(each.waiting[0]), few=True) for each in positions]


def coaching(edition, seed):
    """Far too slow in plain Python."""
    game, positions = played(edition, seed, ("expert", *QUICK), 0.01)
    position = positions[len(positions) // 2]
    yield "steps", game.steps
    yield "hint", coach.hint(position.view(position.waiting[0]), seed)
    yield "chances", coach.winning_chances(position)


class Batched:
    """What it plays depends on all that it observes."""

    def choose_batch(self, observations, masks):
        places = observations.sum(axis=1) % masks.sum(axis=1)
        return (masks.cumsum(axis=1) > places[:, None]).argmax(axis=1)


def environments(edition, seed):
    from daytrip import research

    name, (_, positions) = edition.definition.name, played(edition, seed, most=70)
    views = [each.view(seat) for each in positions for seat in range(each.setup.players)]
    yield "observations", digest([research.observe(view) for view in views])
    yield "full states", digest([research.full_state(position) for position in positions])
    for opponents in ((), QUICK, (Batched, "steady")):
        batch = research.batch(
            name, 3, opponents=opponents, seed=seed, edition=edition, max_rounds=8
        )
        steps = []
        for turn in range(60):
            step = batch.step(batch.bot_actions("steady") if turn % 2 else batch.random_actions())
            steps.append([*step, step.final_observations, batch.state()])
        yield f"batch against {len(opponents)}", digest(steps)
    env = research.gym_env(name, QUICK, edition=edition, max_rounds=12)
    steps = [(env.reset(seed=seed)[0], 0, False, False)]
    while not any(steps[-1][2:4]):
        steps.append(env.step(steps[-1][0]["action_mask"].argmax()))
    yield "episode and masks", digest(steps)
    match = daytrip.match(name, ["steady", "gentle"], games=4, seed=seed, edition=edition, jobs=1)
    yield "match", match.rows
    match = daytrip.match(name, [Batched, "steady"], 4, seed, edition=edition, max_rounds=12)
    yield "batched match", match.rows


def openspiel(edition, seed):
    import pyspiel

    from daytrip import research

    research.register_openspiel()
    state, odds = pyspiel.load_game(f"daytrip_{edition.definition.name}").new_initial_state(), []
    while len(odds) < 100 and not state.is_terminal():
        odds.append(state.chance_outcomes())
        actions = state.legal_actions()
        state.apply_action(actions[(seed + len(odds)) % len(actions)])
    yield "odds", digest(odds)


PARTS = {part.__name__: part for part in (rules, search, coaching, environments, openspiel)}


def transcript(asked):
    """`asked` lists [part, an edition's data, seed]."""
    return json.dumps(
        {
            f"{number}: {part}, {data['game']}, seed {seed}: {what}": result
            for number, (part, data, seed) in enumerate(asked)
            for what, result in PARTS[part](registry.edition_from(data), seed)
        }
    )


if __name__ == "__main__":
    print(transcript(json.load(sys.stdin)))
