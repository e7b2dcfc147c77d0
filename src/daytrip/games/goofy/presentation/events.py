"""What the rules told during a step, as data for the page to animate and put into words."""

from collections.abc import Iterator
from typing import get_args

from msgspec import UNSET

from daytrip.engine.presentation import Data
from daytrip.engine.sets import including, listed, minus
from daytrip.engine.state import NONE
from daytrip.games.goofy.edition.form import Card
from daytrip.games.goofy.edition.packing import GoofyEdition
from daytrip.games.goofy.presentation import schema
from daytrip.games.goofy.presentation.view import KIND_NAMES
from daytrip.games.goofy.rules.box import COLOURS, KINDS, PILE, TOKENS
from daytrip.games.goofy.rules.news import EventType, Why
from daytrip.games.goofy.rules.roads import jumped, routes
from daytrip.games.goofy.rules.state import Prompt, Secrets, State

WHYS, ENDINGS = get_args(schema.Why), get_args(schema.Ending)
OF_A_SEAT = {
    EventType.FACE_DOWN: schema.FaceDown,
    EventType.STAY: schema.Stay,
    EventType.SHUFFLE: schema.Shuffle,
    EventType.DRAW: schema.Draw,
}


def narrate(edition: GoofyEdition, before: State, after: State) -> Iterator[Data]:
    board, box, form = after.board, edition.box, edition.form
    cards: list[Card] = []
    for event in after.news.events[: after.news.count]:
        seat = event.seat
        match event.type:
            case what if what in OF_A_SEAT:
                yield OF_A_SEAT[EventType(what)](seat)
            case EventType.REVEAL:
                cards.append(edition.cards[board.players[seat].character][event.card])
                if len(cards) == board.player_count:
                    yield schema.Reveal(cards)
            case EventType.TAKE:
                colour, contest = COLOURS[event.colour], event.why == Why.CONTEST
                rivals = (rival for rival, card in enumerate(cards) if card.colour == colour)
                beat = [rival for rival in rivals if rival != seat] if contest else UNSET
                yield schema.Take(seat, colour, KIND_NAMES[event.kind], WHYS[event.why], beat)
            case EventType.TURN_UP:
                yield schema.TurnUp(COLOURS[event.colour], KINDS[event.kind], board.deck_size)
            case EventType.MOVE:
                route = routes(before.board, box, seat)[event.space]
                yield schema.Move(seat, event.space, route, jumped(before.board, box, route))
            case EventType.CONCERT:
                taken = board.players[seat].concert_seat
                yield schema.Concert(seat, taken, form.seats[taken])
            case EventType.ROLL:
                yield schema.Roll(seat, event.face, form.die[event.face])
            case EventType.POWERLINE:
                yield schema.Powerline(event.space)
            case EventType.GOOFY:
                yield schema.Goofy(COLOURS[event.colour])
            case EventType.TOKEN:
                yield schema.TakeToken(seat, event.space)
            case EventType.JOKER:
                yield schema.Joker(seat, lost=board.prompt != Prompt.USE_JOKER)
            case EventType.ROUND:
                yield schema.Round(board.round, last=board.round == board.last_round)
            case EventType.LAST_ROUND:
                yield schema.LastRound(ENDINGS[board.ending], board.last_round - board.round)
            case EventType.DISCARD:
                yield schema.Discard()
            case EventType.END:
                yield schema.End()


def confide(edition: GoofyEdition, before: State, after: State, seat: int) -> Iterator[Data]:
    player, knew, knows = after.board.players[seat], before.secrets[seat], after.secrets[seat]
    for card in listed(minus(_unplayed(knows), _unplayed(knew))):
        yield schema.Drew(edition.cards[player.character][card])
    for pile in listed(minus(player.piles_seen, before.board.players[seat].piles_seen)):
        # Sorted, since which lay on top means nothing.
        faces = sorted(knows.tokens_seen[pile * PILE : (pile + 1) * PILE])
        tokens = [TOKENS[face] for face in faces if face != NONE]
        yield schema.Looked(edition.bonus_spaces[pile], tokens)


def _unplayed(secrets: Secrets) -> int:
    return secrets.hand if secrets.face_down == NONE else including(secrets.hand, secrets.face_down)
