"""A checked edition: its components packed for the rules, and its opening position."""

from functools import reduce

from msgspec.structs import replace

from daytrip.engine import wide_sets
from daytrip.engine.definition import Definition, Edition, Occasion, Setup
from daytrip.engine.sets import first, only, set_of
from daytrip.engine.state import NONE
from daytrip.games.goofy.edition.form import GoofyForm
from daytrip.games.goofy.rules.box import (
    COLOURS,
    KINDS,
    MAX_CARDS,
    MAX_SPACES,
    SLOTS,
    TOKENS,
    Box,
    SpaceKind,
    Symbol,
)
from daytrip.games.goofy.rules.state import PLACES, Prompt, State


class GoofyEdition(Edition):
    form: GoofyForm
    box: Box

    def __init__(self, definition: Definition, form: GoofyForm) -> None:
        spaces = form.map.spaces
        super().__init__(definition, form.tidied())
        self.box = _pack(form)
        self.card_names = [
            [f"{card.number} {card.colour}" for card in character.cards]
            for character in form.characters
        ]
        cards = [words for names in self.card_names for words in _padded(names, MAX_CARDS)]
        self.moves = (
            *(card and f"play {card}" for card in cards),
            *_padded([f"move to {space.name}" for space in spaces], MAX_SPACES),
            *(f"take {token} token" for token in TOKENS),
            *(f"use joker on {colour}" for colour in COLOURS),
        )
        self.outcomes = (
            *(card and f"draw {card}" for card in cards),
            *(f"lay {token} token" for token in TOKENS),
            *(f"turn up {kind}" for kind in KINDS),
            *(f"roll face {face}" for face in range(1, len(form.die) + 1)),
        )
        self.cards = [
            [replace(card, moves=sorted(set(card.moves))) for card in character.cards]
            for character in form.characters
        ]
        self.bonus_spaces = form.map.of_kind("bonus")

    def set_up(self, setup: Setup) -> State:
        game, form = State(), self.form
        board = game.board
        board.player_count = setup.players
        board.extra_round = "extra_round" in setup.house_rules
        board.deck[:] = form.scrapbook.counts()
        board.deck_size = sum(board.deck)
        board.slots[:], board.empty_slots = [NONE] * SLOTS, first(SLOTS)
        board.token_holder[:] = board.token_shown[:] = [NONE] * PLACES
        for seat in range(setup.players):
            player, secrets = board.players[seat], game.secrets[seat]
            player.character, player.head_start = setup.character(seat), setup.head_start(seat)
            player.deck = first(len(form.characters[player.character].cards))
            (player.space,) = form.map.of_kind("start")
            player.played = player.concert_seat = secrets.face_down = NONE
            secrets.tokens_seen[:] = [NONE] * PLACES
        board.prompt, board.actor = Prompt.LAY_TOKEN if form.tokens else Prompt.TURN_UP, NONE
        return game

    def occasion(self, game: State) -> Occasion:
        actor = game.board.actor
        return Occasion(Prompt(game.board.prompt).name.lower(), None if actor == NONE else actor)


def _padded(words: list[str], length: int) -> list[str]:
    return words + [""] * (length - len(words))


def _pack(form: GoofyForm) -> Box:
    box = Box()
    for character, deck in enumerate(form.characters):
        for card, printed in zip(box.cards[character * MAX_CARDS :], deck.cards, strict=False):
            card.number, card.colour = printed.number, COLOURS.index(printed.colour)
            card.distances = set_of(printed.moves)
            card.order = card.number * SLOTS + card.colour
    for number, roads in enumerate(form.map.neighbours()):
        space, drawn = box.spaces[number], form.map.spaces[number]
        space.neighbours[:] = wide_sets.set_of(() if drawn.kind == "concert" else roads)
        space.blocks[:] = wide_sets.set_of(() if drawn.kind in ("start", "concert") else [number])
        space.kind = SpaceKind[drawn.kind.upper()]
        space.colour = COLOURS.index(drawn.colour) if drawn.colour else NONE
        space.road_count, space.roads[: len(roads)] = len(roads), roads
        if space.kind == SpaceKind.BONUS:
            space.pile = form.map.of_kind("bonus").index(number)
    for space in box.spaces[: len(form.map.spaces)]:
        beyond = (box.spaces[step].neighbours for step in wide_sets.listed(space.neighbours))
        space.nearby[:] = reduce(wide_sets.union, beyond, wide_sets.load(space.neighbours))
    for face, symbols in zip(box.die, form.die, strict=False):
        face.count = len(symbols)
        face.symbols[: face.count] = [Symbol[symbol.upper()] for symbol in symbols]
    for token, picture in enumerate(sorted(map(TOKENS.index, form.tokens))):
        box.token_faces[token] = picture
        box.tokens[picture] |= only(token)
    box.seats[:] = form.seats
    box.space_count, box.face_count = len(form.map.spaces), len(form.die)
    box.powerline_track, box.token_count = form.powerline, len(form.tokens)
    (box.los_angeles,) = form.map.of_kind("concert")
    return box
