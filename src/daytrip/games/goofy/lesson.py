"""Teach me: four rounds on the little map, as Max and Roxanne, in which each idea comes once."""

from daytrip.engine.record import Step

LEARNER, PARTNER, LUCK = 0, 1, None


def _luck(*outcomes: str) -> list[Step]:
    return [(LUCK, outcome) for outcome in outcomes]


SCRIPT: tuple[Step, ...] = (
    *_luck("lay camera token", "lay joker token"),
    *_luck("turn up cactus", "turn up car", "turn up rod", "turn up microphone"),
    *_luck("draw 6 pink", "draw 1 orange", "draw 2 pink", "draw 4 blue"),
    *_luck("draw 4 pink", "draw 2 blue", "draw 3 orange", "draw 1 green"),
    # The big number wins the photo, and the small one drives first. The die, a jump and a pin.
    (LEARNER, "play 6 pink"),
    (PARTNER, "play 4 pink"),
    *_luck("turn up car"),
    (PARTNER, "move to Café"),
    *_luck("roll face 6", "turn up camera"),
    (LEARNER, "move to Funfair"),
    *_luck("turn up car", "draw 3 green", "draw 5 green"),
    # Each colour has its own photo. The tokens, and the Joker.
    (LEARNER, "play 1 orange"),
    (PARTNER, "play 2 blue"),
    *_luck("turn up cactus", "turn up camera"),
    (LEARNER, "move to Cave"),
    (LEARNER, "take joker token"),
    (LEARNER, "use joker on green"),
    *_luck("turn up microphone"),
    (PARTNER, "move to Campsite"),
    *_luck("roll face 1", "draw 5 orange", "draw 6 blue"),
    # Sets, the concert's seats, and Powerline's arrival.
    (LEARNER, "play 2 pink"),
    (PARTNER, "play 3 orange"),
    *_luck("turn up rod", "turn up microphone"),
    (LEARNER, "move to Concert"),
    *_luck("roll face 6", "turn up cactus"),
    (PARTNER, "move to Concert"),
    *_luck("roll face 1", "draw 6 pink", "draw 4 pink"),
    # The last round, played from the concert.
    (LEARNER, "play 3 green"),
    (PARTNER, "play 5 green"),
    *_luck("turn up cactus", "roll face 4", "turn up car", "roll face 4", "turn up camera"),
)
