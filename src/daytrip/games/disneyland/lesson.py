"""Teach me: one lap of the little park, in which each idea and each toy comes once."""

from daytrip.engine.record import Step

LEARNER, PARTNER, LUCK = 0, 1, None

SCRIPT: tuple[Step, ...] = (
    # A ride on the train, and the bag.
    (LUCK, "roll 2"),
    (LEARNER, "go 3, train 2"),
    (LEARNER, "try"),
    (LUCK, "trolley"),
    # A castle and a flight. The learner sees a try lost, and that it costs nothing.
    (LUCK, "roll 5"),
    (PARTNER, "go 8, train 6"),
    (LUCK, "door"),
    (PARTNER, "fly to 3"),
    (PARTNER, "try"),
    (LUCK, "rubble"),
    # A walk, and the galleon.
    (LUCK, "roll 4"),
    (LEARNER, "go 4, train 0"),
    (LEARNER, "try"),
    (LUCK, "won"),
    # Minnie.
    (LUCK, "roll 6"),
    (PARTNER, "go 7, train 2"),
    (PARTNER, "summon seat 0"),
    # The labyrinth, with one bottle that shrinks Alice and one that makes her grow.
    (LUCK, "roll 2"),
    (LEARNER, "go 3, train 2"),
    (LEARNER, "try"),
    (PARTNER, "lay normal small big normal small big"),
    (LEARNER, "go to bottle 4"),
    (LEARNER, "go to bottle 2"),
    (LEARNER, "go to the centre"),
    # The bag comes first.
    (LUCK, "roll 3"),
    (PARTNER, "go 3, train 0"),
    # A spare pip pushes the train. The Orbitron.
    (LUCK, "roll 5"),
    (LEARNER, "go 4, train 2"),
    (LEARNER, "try"),
    (LUCK, "roll 6"),
    (LUCK, "won"),
    # A turn may end aboard.
    (LUCK, "roll 2"),
    (PARTNER, "go 3, train 2, aboard"),
    # Tinker Bell, the ramp and the parade.
    (LUCK, "roll 2"),
    (LEARNER, "go 2, train 0"),
    (LUCK, "door"),
)
