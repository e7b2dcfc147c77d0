"""Special spaces on the gameboard: Tinker Bell, Mickey and Minnie, castles, and the corners."""

from daytrip.engine.backend import compiled
from daytrip.engine.sets import has, including, set_of
from daytrip.engine.state import NONE
from daytrip.games.disneyland.rules import challenges, codes, finish, movement
from daytrip.games.disneyland.rules.box import BAG, Box, SpaceKind
from daytrip.games.disneyland.rules.news import EventType, tell
from daytrip.games.disneyland.rules.second_tries import spend_second_try
from daytrip.games.disneyland.rules.state import (
    Board,
    Landing,
    Prompt,
    State,
    Where,
    ask,
    leave_to_chance,
)
from daytrip.games.disneyland.rules.turn import end_turn

SUMMONERS = set_of((SpaceKind.TINKER_BELL, SpaceKind.MICKEY, SpaceKind.MINNIE))


@compiled
def travel(game: State, box: Box, journey: int) -> None:
    tell(game, EventType.TRAVEL, journey=journey)
    if movement.move_pieces(game.board, box, journey):
        land(game, box)
    else:
        end_turn(game, box)


@compiled
def landing(board: Board, box: Box) -> Landing:
    player = board.players[board.mover]
    space = box.spaces[player.space]
    if finish.ready_for_the_ramp(player, box):
        return Landing.RAMP
    if space.kind == SpaceKind.CASTLE:
        return Landing.CASTLE
    if summons(space.kind):
        return Landing.SUMMON if summonable(board) else Landing.NOBODY
    if space.souvenir == NONE:
        return Landing.NOTHING
    if challenges.can_take_up(player, space.souvenir):
        return Landing.CHALLENGE
    return Landing.ALREADY_WON if has(player.souvenirs, BAG) else Landing.NEEDS_BAG


@compiled
def land(game: State, box: Box) -> None:
    """Give the space where the mover stopped its effect."""
    board, effect = game.board, landing(game.board, box)
    if effect == Landing.RAMP:
        finish.go_up_the_ramp(game)
    elif effect == Landing.CASTLE:
        leave_to_chance(board, Prompt.CASTLE)
    elif effect == Landing.SUMMON:
        ask(board, board.mover, Prompt.SUMMON)
    elif effect == Landing.CHALLENGE:
        ask(board, board.mover, Prompt.CHALLENGE)
    else:
        if effect == Landing.NOBODY:
            tell(game, EventType.NOBODY)
        elif effect == Landing.NEEDS_BAG:
            tell(game, EventType.NEEDS_BAG, souvenir=challenges.souvenir_here(board, box))
        end_turn(game, box)


# Tinker Bell, Mickey Mouse and Minnie Mouse spaces


@compiled
def summons(kind: int) -> bool:
    return has(SUMMONERS, kind)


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
            opponents = including(opponents, seat)
    return opponents


@compiled
def summon(game: State, box: Box, opponent: int) -> None:
    space = game.board.players[game.board.mover].space
    movement.place(game.board, opponent, space, Where.FOOTPATH)
    tell(game, EventType.SUMMON, opponent=opponent, space=space)
    end_turn(game, box)


# Castle spaces


@compiled
def drop_marble(game: State, box: Box, outcome: int) -> None:
    """If the door swings, fly anywhere but to a castle; or, from the ramp, win."""
    tell(game, EventType.MARBLE, outcome=outcome)
    from_the_ramp = game.board.prompt == Prompt.RAMP
    if outcome == codes.DRAGON:
        if not (from_the_ramp and spend_second_try(game, NONE)):
            end_turn(game, box)
    elif from_the_ramp:
        finish.join_the_parade(game)
    else:
        ask(game.board, game.board.mover, Prompt.FLY)


@compiled
def fly(game: State, box: Box, space: int) -> None:
    game.board.players[game.board.mover].space = space
    tell(game, EventType.FLY, space=space)
    land(game, box)


@compiled
def stay(game: State, box: Box) -> None:
    tell(game, EventType.STAY)
    end_turn(game, box)
