"""What the rules told during a step, as data for the page to animate and put into words."""

from collections.abc import Callable
from typing import get_args

from msgspec import UNSET, Struct

from daytrip.engine.presentation import Data
from daytrip.engine.sets import listed
from daytrip.engine.state import NONE
from daytrip.games.goofy.edition.form import Card
from daytrip.games.goofy.edition.packing import GoofyEdition
from daytrip.games.goofy.presentation import schema
from daytrip.games.goofy.presentation.view import KIND_NAMES
from daytrip.games.goofy.rules.box import COLOURS, KINDS, PILE, TOKENS
from daytrip.games.goofy.rules.news import Event, EventType, News
from daytrip.games.goofy.rules.roads import jumped, routes
from daytrip.games.goofy.rules.state import Board, Prompt, Secrets

WHYS, ENDINGS = get_args(schema.Why), get_args(schema.Ending)


class Step(Struct):
    edition: GoofyEdition
    before: Board
    after: Board
    news: list[Event]


def narrate(edition: GoofyEdition, before: Board, after: Board, news: News) -> list[Data]:
    step = Step(edition, before, after, news.events[: news.count])
    return [data for event in step.news if (data := _WORDING[event.type](step, event))]


def _revealed(step: Step) -> list[Card]:
    """Each seat's card. They are told one by one, just after the last has been laid."""
    players, decks = step.after.players, step.edition.cards
    told = step.news[1 : 1 + step.after.player_count]
    return [decks[players[seat].character][event.card] for seat, event in enumerate(told)]


def _reveal(step: Step, event: Event) -> Data | None:
    return None if event.seat else schema.Reveal(_revealed(step))


def _take(step: Step, event: Event) -> Data:
    seat, colour, why = event.seat, COLOURS[event.colour], WHYS[event.why]
    if why != "contest":
        return schema.Take(seat, colour, KIND_NAMES[event.kind], why, UNSET)
    cards = enumerate(_revealed(step))
    beat = [rival for rival, card in cards if card.colour == colour and rival != seat]
    return schema.Take(seat, colour, KIND_NAMES[event.kind], why, beat)


def _turn_up(step: Step, event: Event) -> Data:
    return schema.TurnUp(COLOURS[event.colour], KINDS[event.kind], step.after.deck_size)


def _move(step: Step, event: Event) -> Data:
    board, box = step.before, step.edition.box
    route = routes(board, box, event.seat)[event.space]
    return schema.Move(event.seat, event.space, route, jumped(board, box, route))


def _concert(step: Step, event: Event) -> Data:
    taken = step.after.players[event.seat].concert_seat
    return schema.Concert(event.seat, taken, step.edition.form.seats[taken])


def _roll(step: Step, event: Event) -> Data:
    return schema.Roll(event.seat, event.face, step.edition.form.die[event.face])


def _joker(step: Step, event: Event) -> Data:
    return schema.Joker(event.seat, lost=step.after.prompt != Prompt.USE_JOKER)


def _round(step: Step, _: Event) -> Data:
    return schema.Round(step.after.round, last=step.after.round == step.after.last_round)


def _last_round(step: Step, _: Event) -> Data:
    return schema.LastRound(ENDINGS[step.after.ending], step.after.last_round - step.after.round)


_WORDING: dict[int, Callable[[Step, Event], Data | None]] = {
    EventType.ROUND: _round,
    EventType.FACE_DOWN: lambda _, event: schema.FaceDown(event.seat),
    EventType.REVEAL: _reveal,
    EventType.TAKE: _take,
    EventType.TURN_UP: _turn_up,
    EventType.MOVE: _move,
    EventType.STAY: lambda _, event: schema.Stay(event.seat),
    EventType.CONCERT: _concert,
    EventType.ROLL: _roll,
    EventType.POWERLINE: lambda _, event: schema.Powerline(event.space),
    EventType.GOOFY: lambda _, event: schema.Goofy(COLOURS[event.colour]),
    EventType.TOKEN: lambda _, event: schema.TakeToken(event.seat, event.space),
    EventType.JOKER: _joker,
    EventType.LAST_ROUND: _last_round,
    EventType.DISCARD: lambda *_: schema.Discard(),
    EventType.SHUFFLE: lambda _, event: schema.Shuffle(event.seat),
    EventType.DRAW: lambda _, event: schema.Draw(event.seat),
    EventType.END: lambda *_: schema.End(),
}


def confide(
    edition: GoofyEdition, seat: int, before: Board, after: Board, knew: Secrets, knows: Secrets
) -> list[Data]:
    learnt: list[Data] = []
    if knows.hand & ~knew.hand:
        cards = edition.cards[after.players[seat].character]
        learnt += [schema.Drew(cards[card]) for card in listed(_unplayed(knows) & ~_unplayed(knew))]
    if bytes(knows.tokens_seen) == bytes(knew.tokens_seen):
        return learnt
    for pile in listed(after.players[seat].piles_seen & ~before.players[seat].piles_seen):
        # Sorted, since which lay on top means nothing.
        faces = sorted(knows.tokens_seen[pile * PILE : (pile + 1) * PILE])
        tokens = [TOKENS[face] for face in faces if face != NONE]
        learnt.append(schema.Looked(edition.bonus_spaces[pile], tokens))
    return learnt


def _unplayed(secrets: Secrets) -> int:
    return secrets.hand if secrets.face_down == NONE else secrets.hand | 1 << secrets.face_down
