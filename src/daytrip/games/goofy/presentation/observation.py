"""What a seat knows, as small numbers for machine learning. One shape serves every edition."""

from typing import Annotated

from daytrip.engine import operations
from daytrip.engine.backend import compiled, implements
from daytrip.engine.layout import Int8, Layout
from daytrip.engine.sets import has, pop
from daytrip.engine.state import MAX_PLAYERS, NONE, seat_after
from daytrip.games.goofy.rules.box import (
    ALL_CARDS,
    KIND_COUNT,
    MAX_PILES,
    MAX_SPACES,
    PILE,
    SLOTS,
    TOKENS,
    Box,
)
from daytrip.games.goofy.rules.state import Board, Prompt, State, card_code

Cards = Annotated[list[Int8], ALL_CARDS]
"""A flag for each card in the box, at the number of the action that plays it."""
FACES = len(TOKENS)


class Player(Layout):
    present: Int8
    waiting: Int8
    to_move: Int8
    concert_points: Int8
    character: Annotated[list[Int8], MAX_PLAYERS]
    space: Annotated[list[Int8], MAX_SPACES]
    scrapbook: Annotated[list[Int8], KIND_COUNT]
    tokens: Annotated[list[Int8], FACES]  # those whose faces the observer knows
    tokens_taken: Annotated[list[Int8], MAX_PILES]
    piles_seen: Annotated[list[Int8], MAX_PILES]


class Observation(Layout):
    players: Annotated[list[Player], MAX_PLAYERS]  # the observer first, then in seat order
    prompt: Annotated[list[Int8], Prompt.USE_JOKER + 1]  # those for players
    hand: Cards
    face_down: Cards
    played: Cards
    discards: Cards
    kept: Cards
    slots: Annotated[list[Int8], SLOTS * KIND_COUNT]
    deck: Annotated[list[Int8], KIND_COUNT]
    piles: Annotated[list[Int8], MAX_PILES * FACES]  # the known faces still on each Bonus space
    goofy: Annotated[list[Int8], SLOTS]
    powerline: Int8
    rounds_left: Annotated[list[Int8], 2]  # once the end is in sight: none, or one more
    extra_round: Int8


@implements(operations.observe, State)
def observe(game: State, box: Box, seat: int, observation: Observation) -> None:
    observe_board(game.board, box, seat, observation)
    observe_tokens(game.board, seat, game.secrets[seat].tokens_seen, observation)
    observe_cards(game, seat, observation)


@implements(operations.observe_everything, State)
def observe_everything(game: State, box: Box, observation: Observation) -> None:
    observe_board(game.board, box, 0, observation)
    observe_tokens(game.board, 0, game.tokens, observation)
    for seat in range(game.board.player_count):
        observe_cards(game, seat, observation)


@compiled
def flag(flags: list[int], start: int, members: int) -> None:
    while members:
        member, members = pop(members)
        flags[start + member] = 1


@compiled
def observe_board(board: Board, box: Box, seat: int, observation: Observation) -> None:
    for places in range(board.player_count):
        observe_player(board, box, seat_after(board, seat, places), places, observation)
    if board.waiting:
        observation.prompt[board.prompt] = 1
    for colour in range(SLOTS):
        if board.slots[colour] != NONE:
            observation.slots[colour * KIND_COUNT + board.slots[colour]] = 1
    for kind in range(KIND_COUNT):
        observation.deck[kind] = board.deck[kind]
    observation.goofy[board.goofy] = 1
    observation.powerline, observation.extra_round = board.powerline, board.extra_round
    if board.last_round:
        observation.rounds_left[board.last_round - board.round] = 1


@compiled
def observe_cards(game: State, seat: int, observation: Observation) -> None:
    player, secrets = game.board.players[seat], game.secrets[seat]
    flag(observation.hand, card_code(player, 0), secrets.hand)
    observation.face_down[card_code(player, max(secrets.face_down, 0))] = secrets.face_down != NONE


@compiled
def observe_player(
    board: Board, box: Box, seat: int, places: int, observation: Observation
) -> None:
    player, seen = board.players[seat], observation.players[places]
    seen.present, seen.waiting, seen.to_move = 1, has(board.waiting, seat), has(board.to_move, seat)
    seen.character[player.character] = seen.space[player.space] = 1
    seen.concert_points = box.seats[max(player.concert_seat, 0)] * (player.concert_seat != NONE)
    for kind in range(KIND_COUNT):
        seen.scrapbook[kind] = player.scrapbook[kind]
    flag(seen.piles_seen, 0, player.piles_seen)
    flag(observation.discards, card_code(player, 0), player.discards)
    flag(observation.kept, card_code(player, 0), player.kept)
    observation.played[card_code(player, max(player.played, 0))] = player.played != NONE


@compiled
def observe_tokens(board: Board, seat: int, known: list[int], observation: Observation) -> None:
    for place in range(board.tokens_laid):
        pile, holder = place // PILE, board.token_holder[place]
        face = max(board.token_shown[place], known[place])  # NONE is least
        if holder != NONE:
            seen = observation.players[seat_after(board, holder, board.player_count - seat)]
            seen.tokens_taken[pile] += 1
            if face != NONE:
                seen.tokens[face] += 1
        elif face != NONE:
            observation.piles[pile * FACES + face] += 1
