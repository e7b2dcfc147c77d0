"""What a seat knows, as small numbers for machine learning. One shape serves every edition."""

from typing import Annotated

from daytrip.engine import operations
from daytrip.engine.backend import compiled, implements
from daytrip.engine.layout import Int8, Layout
from daytrip.engine.sets import has
from daytrip.engine.state import MAX_PLAYERS, seat_after
from daytrip.games.disneyland.rules.box import BOTTLES, MAX_SPACES, SIZES, SOUVENIRS, Box, size_on
from daytrip.games.disneyland.rules.journeys import PIPS
from daytrip.games.disneyland.rules.movement import ahead
from daytrip.games.disneyland.rules.state import Prompt, State, Where, next_seat

SIZE_COUNT, SOUVENIR_COUNT = len(SIZES), len(SOUVENIRS)


class Player(Layout):
    present: Int8
    waiting: Int8
    mover: Int8
    space: Annotated[list[Int8], MAX_SPACES]
    where: Annotated[list[Int8], len(Where)]
    souvenirs: Annotated[list[Int8], SOUVENIR_COUNT]


class Observation(Layout):
    players: Annotated[list[Player], MAX_PLAYERS]  # the observer first, then in seat order
    prompt: Annotated[list[Int8], Prompt.OVER.value]
    roll: Annotated[list[Int8], PIPS]
    train: Annotated[list[Int8], MAX_SPACES]
    to_train: Int8  # these three are distances, clockwise from the observer's pawn
    to_corners: Annotated[list[Int8], SOUVENIR_COUNT]
    to_tinker_bell: Int8
    alice_place: Annotated[list[Int8], BOTTLES + 1]
    alice_size: Annotated[list[Int8], SIZE_COUNT]
    bottles: Annotated[list[Int8], BOTTLES]
    bottle_sizes: Annotated[list[Int8], BOTTLES * SIZE_COUNT]  # those that the observer knows
    safe_ride: Int8
    summon_anyone: Int8


@implements(operations.observe, State)
def observe(game: State, box: Box, seat: int, observation: Observation) -> None:
    board, space = game.board, game.board.players[seat].space
    for places in range(board.player_count):
        other = seat_after(board, seat, places)
        player, seen = board.players[other], observation.players[places]
        seen.present, seen.waiting, seen.mover = 1, has(board.waiting, other), other == board.mover
        seen.space[player.space] = seen.where[player.where] = 1
        for souvenir in range(SOUVENIR_COUNT):
            seen.souvenirs[souvenir] = has(player.souvenirs, souvenir)
    if board.prompt != Prompt.OVER:
        observation.prompt[board.prompt] = 1
    if board.prompt == Prompt.TRAVEL or board.prompt == Prompt.ORBITRON:
        observation.roll[board.roll - 1] = 1
    observation.train[board.train] = 1
    observation.to_train = ahead(box, space, board.train)
    for souvenir in range(SOUVENIR_COUNT):
        observation.to_corners[souvenir] = ahead(box, space, box.corners[souvenir])
    observation.to_tinker_bell = ahead(box, space, box.tinker_bell)
    if board.prompt == Prompt.LABYRINTH:
        observe_labyrinth(game, seat, observation)
    observation.safe_ride, observation.summon_anyone = board.safe_ride, board.summon_anyone


@implements(operations.observe_everything, State)
def observe_everything(game: State, box: Box, observation: Observation) -> None:
    observe(game, box, 0, observation)
    if game.board.prompt == Prompt.LABYRINTH:
        observe_labyrinth(game, next_seat(game.board), observation)


@compiled
def observe_labyrinth(game: State, seat: int, observation: Observation) -> None:
    alice = game.board.alice
    observation.alice_place[alice.place] = observation.alice_size[alice.size] = 1
    for circle in range(BOTTLES):
        observation.bottles[circle] = has(alice.bottles, circle)
        if not observation.bottles[circle]:
            observation.bottle_sizes[circle * SIZE_COUNT + alice.turned[circle]] = 1
        elif seat == next_seat(game.board):
            size = size_on(circle, game.secrets[seat].layout)
            observation.bottle_sizes[circle * SIZE_COUNT + size] = 1
