"""A turn: the roll, the journey, the space landed on, and the finish."""

from daytrip.engine.backend import compiled
from daytrip.engine.sets import has, only
from daytrip.engine.state import NONE, tell
from daytrip.games.disneyland.rules.box import ALL_SOUVENIRS, BAG, Box, Kind
from daytrip.games.disneyland.rules.state import (
    Board,
    Ending,
    Landing,
    Player,
    Prompt,
    State,
    Told,
    Where,
    ask,
    leave_to_chance,
    next_seat,
)
from daytrip.games.disneyland.rules.travel import FAR, JOURNEY_TABLE, REACH, Footplate, Situation


@compiled
def end_turn(game: State, box: Box) -> None:
    board = game.board
    if board.practice:
        end_practice(board)
        return
    board.mover = next_seat(board)
    board.round += board.mover == board.first
    tell(game, Told.TURN, board.mover, 0, 0, 0)
    if ready_for_the_ramp(board.players[board.mover], box):
        go_up_the_ramp(game)
    else:
        leave_to_chance(board, Prompt.ROLL)


@compiled
def roll(game: State, pips: int) -> None:
    game.board.roll = pips
    tell(game, Told.ROLL, game.board.mover, pips, 0, 0)
    ask(game.board, game.board.mover, Prompt.TRAVEL)


# Movement


@compiled
def onward(box: Box, space: int, distance: int) -> int:
    """The space that is less than a lap further clockwise."""
    space += distance
    return space - box.loop if space >= box.loop else space


@compiled
def ahead(box: Box, space: int, target: int) -> int:
    """How far clockwise one space is from another."""
    return target - space + (box.loop if target < space else 0)


@compiled
def situation(board: Board, box: Box) -> Situation:
    """All that decides how the mover can spend the roll."""
    player = board.players[board.mover]
    gap = ahead(box, player.space, board.train)
    gap = gap - box.loop if gap >= box.loop - REACH else min(gap, FAR)
    if board.rider == NONE:
        footplate = Footplate.EMPTY
    elif board.rider == board.mover:
        footplate = Footplate.MINE
    else:
        footplate = Footplate.SAFE_OPPONENT if board.safe_ride else Footplate.OPPONENT
    finish = ahead(box, player.space, box.tinker_bell)
    if player.souvenirs != ALL_SOUVENIRS or finish > REACH:
        finish = NONE
    return Situation(board.roll, gap, footplate.value, finish)


@compiled
def place(board: Board, seat: int, space: int, where: Where) -> None:
    board.players[seat].space, board.players[seat].where = space, where
    if where == Where.TRAIN:
        board.rider = seat
    elif board.rider == seat:
        board.rider = NONE


@compiled
def move_pieces(board: Board, box: Box, journey: int) -> bool:
    """Make a journey, and say whether the mover lands."""
    player = board.players[board.mover]
    advance, train = JOURNEY_TABLE[journey, 0], JOURNEY_TABLE[journey, 1]
    aboard, put_down = JOURNEY_TABLE[journey, 2], JOURNEY_TABLE[journey, 3]
    destination = onward(box, player.space, advance)
    if put_down != NONE:
        place(board, board.rider, onward(box, board.train, put_down), Where.FOOTPATH)
    board.train = onward(box, board.train, train)
    if board.rider != NONE:
        board.players[board.rider].space = board.train
    place(board, board.mover, destination, Where.TRAIN if aboard else Where.FOOTPATH)
    return (advance > 0 and not aboard) or ready_for_the_ramp(player, box)


@compiled
def travel(game: State, box: Box, journey: int) -> None:
    advance, train = JOURNEY_TABLE[journey, 0], JOURNEY_TABLE[journey, 1]
    aboard, put_down = JOURNEY_TABLE[journey, 2], JOURNEY_TABLE[journey, 3]
    tell(game, Told.TRAVEL, advance, train, aboard, put_down)
    if move_pieces(game.board, box, journey):
        land(game, box)
    else:
        end_turn(game, box)


# Special spaces


@compiled
def landing(board: Board, box: Box) -> Landing:
    player = board.players[board.mover]
    kind = box.spaces[player.space]
    if ready_for_the_ramp(player, box):
        return Landing.RAMP
    if kind == Kind.CASTLE:
        return Landing.CASTLE
    if kind >= Kind.TINKER_BELL:
        return Landing.SUMMON if summonable(board) else Landing.NOBODY
    if can_take_up(player, kind):
        return Landing.CHALLENGE
    if kind <= Kind.DISCOVERYLAND:
        return Landing.ALREADY_WON if has(player.souvenirs, BAG) else Landing.NEEDS_BAG
    return Landing.NOTHING


@compiled
def land(game: State, box: Box) -> None:
    """Give the space where the mover stopped its effect."""
    board, effect = game.board, landing(game.board, box)
    if effect == Landing.RAMP:
        go_up_the_ramp(game)
    elif effect == Landing.CASTLE:
        leave_to_chance(board, Prompt.CASTLE)
    elif effect == Landing.SUMMON:
        ask(board, board.mover, Prompt.SUMMON)
    elif effect == Landing.CHALLENGE:
        ask(board, board.mover, Prompt.CHALLENGE)
    else:
        if effect == Landing.NOBODY:
            tell(game, Told.NOBODY, board.mover, 0, 0, 0)
        elif effect == Landing.NEEDS_BAG:
            tell(
                game,
                Told.NEEDS_BAG,
                board.mover,
                box.spaces[board.players[board.mover].space],
                0,
                0,
            )
        end_turn(game, box)


@compiled
def can_take_up(player: Player, kind: int) -> bool:
    """Whether a kind of space has a challenge for this player. The bag comes first."""
    if kind > Kind.DISCOVERYLAND or has(player.souvenirs, kind):
        return False
    return kind == BAG or has(player.souvenirs, BAG)


@compiled
def summonable(board: Board) -> int:
    """The set of opponents whom the mover could bring over."""
    opponents = 0
    for seat in range(board.player_count):
        opponent = board.players[seat]
        if opponent.where == Where.FOOTPATH:
            elsewhere = opponent.space != board.players[board.mover].space
        else:
            elsewhere = opponent.where == Where.TRAIN or board.summon_anyone
        if elsewhere:
            opponents |= only(seat)
    return opponents


@compiled
def summon(game: State, box: Box, opponent: int) -> None:
    space = game.board.players[game.board.mover].space
    place(game.board, opponent, space, Where.FOOTPATH)
    tell(game, Told.SUMMON, game.board.mover, opponent, space, 0)
    end_turn(game, box)


@compiled
def drop_marble(game: State, box: Box, door_swings: bool) -> None:
    board = game.board
    on_the_ramp = board.prompt == Prompt.RAMP
    tell(game, Told.MARBLE, board.mover, door_swings, on_the_ramp, 0)
    if not door_swings:
        end_turn(game, box)
    elif on_the_ramp:
        join_the_parade(game)
    else:
        ask(board, board.mover, Prompt.FLY)


@compiled
def fly(game: State, box: Box, space: int) -> None:
    game.board.players[game.board.mover].space = space
    tell(game, Told.FLY, game.board.mover, space, 0, 0)
    land(game, box)


# Reaching the finish


@compiled
def ready_for_the_ramp(player: Player, box: Box) -> bool:
    """With four souvenirs, on Tinker Bell or already at the castle."""
    at_tinker_bell = player.space == box.tinker_bell and player.where != Where.TRAIN
    return at_tinker_bell and player.souvenirs == ALL_SOUVENIRS


@compiled
def go_up_the_ramp(game: State) -> None:
    board = game.board
    if board.players[board.mover].where != Where.RAMP:
        displaced = NONE
        for seat in range(board.player_count):
            if board.players[seat].where == Where.RAMP:
                board.players[seat].where, displaced = Where.BESIDE_CASTLE, seat
        board.players[board.mover].where = Where.RAMP
        tell(game, Told.RAMP, board.mover, displaced, 0, 0)
    leave_to_chance(board, Prompt.RAMP)


@compiled
def join_the_parade(game: State) -> None:
    board = game.board
    board.winners, board.ending = only(board.mover), Ending.PARADE
    leave_to_chance(board, Prompt.OVER)
    tell(game, Told.PARADE, board.mover, 0, 0, 0)


@compiled
def end_practice(board: Board) -> None:
    """The challenger wins with a second souvenir; otherwise the next player does."""
    board.winners = only(board.mover if board.points[board.mover] > 1 else next_seat(board))
    board.ending = Ending.PRACTICE
    leave_to_chance(board, Prompt.OVER)
