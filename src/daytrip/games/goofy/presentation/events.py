"""What the rules told during a step, as data for the page to animate and put into words."""

from collections.abc import Iterator
from typing import get_args

from msgspec import UNSET

from daytrip.games.goofy.edition.form import Card
from daytrip.games.goofy.edition.packing import GoofyEdition
from daytrip.games.goofy.presentation import schema
from daytrip.games.goofy.presentation.view import KIND_NAMES, jumped
from daytrip.games.goofy.rules.box import COLOURS, KINDS
from daytrip.games.goofy.rules.roads import routes
from daytrip.games.goofy.rules.state import State, Told, Why

WHYS, ENDINGS = get_args(schema.Why), get_args(schema.Ending)


def narrate(edition: GoofyEdition, before: State, after: State) -> Iterator[schema.Event]:
    board, form = after.board, edition.form
    cards: list[Card] = []
    for event in after.news.events[: after.news.count]:
        a, b, c, d = event.a, event.b, event.c, event.d
        match event.kind:
            case Told.ROUND:
                yield schema.Round(board.round, last=board.round == board.last_round)
            case Told.FACE_DOWN:
                yield schema.FaceDown(a)
            case Told.REVEAL:
                played = zip(board.players[: board.player_count], (a, b, c, d), strict=False)
                cards = [edition.cards[player.character][card] for player, card in played]
                yield schema.Reveal(cards)
            case Told.TAKE:
                colour = COLOURS[b]
                rivals = (rival for rival, card in enumerate(cards) if card.colour == colour)
                beat = [rival for rival in rivals if rival != a] if d == Why.CONTEST else UNSET
                yield schema.Take(a, colour, KIND_NAMES[c], WHYS[d], beat)
            case Told.TURN_UP:
                yield schema.TurnUp(COLOURS[a], KINDS[b], board.deck_size)
            case Told.MOVE:
                route = routes(before.board, edition.box, a)[b]
                yield schema.Move(a, b, route, jumped(edition, before.board, route))
            case Told.STAY:
                yield schema.Stay(a)
            case Told.CONCERT:
                yield schema.Concert(a, b, form.seats[b])
            case Told.ROLL:
                yield schema.Roll(a, b, form.die[b])
            case Told.POWERLINE:
                yield schema.Powerline(a)
            case Told.GOOFY:
                yield schema.Goofy(COLOURS[a])
            case Told.TOKEN:
                yield schema.TakeToken(a, edition.bonus_spaces[b])
            case Told.JOKER:
                yield schema.Joker(a, lost=not b)
            case Told.LAST_ROUND:
                yield schema.LastRound(ENDINGS[a], b)
            case Told.DISCARD:
                yield schema.Discard()
            case Told.SHUFFLE:
                yield schema.Shuffle(a)
            case Told.DRAW:
                yield schema.Draw(a)
            case Told.END:
                yield schema.End()
