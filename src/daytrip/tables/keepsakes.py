"""What a table's game leaves in each player's passport."""

from daytrip import registry
from daytrip.engine.game import Game
from daytrip.engine.keepsakes import medals
from daytrip.tables.replies import Keepsake, Keepsakes
from daytrip.tables.seating import Seating


def left_by(played: Game, seating: Seating, rev: int) -> Keepsakes:
    """Made only of what everybody saw, so it can be asked for in mid-game."""
    seats, record, events = seating.seats, played.record(), []
    for game in registry.replaying(record):
        events += game.event_data
    edition, view, result = game.edition, game.view_data(None), game.result
    count = edition.definition.presentation.deeds
    deeds = [count(edition, events, view, number) for number in range(len(seats))]
    awarded = medals([each.feats for each in deeds], view.round) if result else None
    keepsakes = []
    for number, (seat, (stamps, _, score)) in enumerate(zip(seats, deeds, strict=True)):
        won = result is not None and number in result.winners
        if seating.lesson:  # a scripted score would stand as a best for ever
            score = None
        counts = seat.played_most_of(sum(mover == number for mover, _ in record.steps))
        earned = sorted(stamps | {"won"} if won else stamps) if counts else []
        keepsakes.append(Keepsake(counts, earned, won, score, awarded[number] if awarded else None))
    return Keepsakes(rev, keepsakes)
