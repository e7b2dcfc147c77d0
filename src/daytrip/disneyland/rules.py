"""A turn: the roll, the journey, the space landed on, and the finish."""

from daytrip.disneyland.box import ALL_SOUVENIRS, BAG, Box, Kind
from daytrip.disneyland.state import (
    Ending,
    Player,
    Prompt,
    State,
    Table,
    Told,
    Where,
    ask,
    leave_to_chance,
    next_seat,
)
from daytrip.disneyland.travel import FAR, JOURNEY_TABLE, REACH, Footplate, Situation
from daytrip.engine.compiled import compiled
from daytrip.engine.sets import has, only
from daytrip.engine.state import NONE, tell


@compiled
def end_turn(game: State, box: Box) -> None:
    table = game.table
    if table.practice:
        end_practice(table)
        return
    table.mover = next_seat(table)
    table.round += table.mover == table.first
    tell(game, Told.TURN, table.mover, 0, 0, 0)
    if ready_for_the_ramp(table.players[table.mover], box):
        go_up_the_ramp(game)
    else:
        leave_to_chance(table, Prompt.ROLL)


@compiled
def roll(game: State, pips: int) -> None:
    game.table.roll = pips
    tell(game, Told.ROLL, game.table.mover, pips, 0, 0)
    ask(game.table, game.table.mover, Prompt.TRAVEL)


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
def situation(table: Table, box: Box) -> Situation:
    """All that decides how the mover can spend the roll."""
    player = table.players[table.mover]
    gap = ahead(box, player.space, table.train)
    gap = gap - box.loop if gap >= box.loop - REACH else min(gap, FAR)
    if table.rider == NONE:
        footplate = Footplate.EMPTY
    elif table.rider == table.mover:
        footplate = Footplate.MINE
    else:
        footplate = Footplate.SAFE_OPPONENT if table.safe_ride else Footplate.OPPONENT
    finish = ahead(box, player.space, box.tinker_bell)
    if player.souvenirs != ALL_SOUVENIRS or finish > REACH:
        finish = NONE
    return Situation(table.roll, gap, footplate.value, finish)


@compiled
def place(table: Table, seat: int, space: int, where: Where) -> None:
    table.players[seat].space, table.players[seat].where = space, where
    if where == Where.TRAIN:
        table.rider = seat
    elif table.rider == seat:
        table.rider = NONE


@compiled
def travel(game: State, box: Box, journey: int) -> None:
    table, player = game.table, game.table.players[game.table.mover]
    advance, train = JOURNEY_TABLE[journey, 0], JOURNEY_TABLE[journey, 1]
    aboard, put_down = JOURNEY_TABLE[journey, 2], JOURNEY_TABLE[journey, 3]
    tell(game, Told.TRAVEL, advance, train, aboard, put_down)
    destination = onward(box, player.space, advance)
    if put_down != NONE:
        place(table, table.rider, onward(box, table.train, put_down), Where.FOOTPATH)
    table.train = onward(box, table.train, train)
    if table.rider != NONE:
        table.players[table.rider].space = table.train
    place(table, table.mover, destination, Where.TRAIN if aboard else Where.FOOTPATH)
    if (advance and not aboard) or ready_for_the_ramp(player, box):
        land(game, box)
    else:
        end_turn(game, box)


# Special spaces


@compiled
def land(game: State, box: Box) -> None:
    """Give the space where the mover stopped its effect."""
    table, player = game.table, game.table.players[game.table.mover]
    kind = box.spaces[player.space]
    if ready_for_the_ramp(player, box):
        go_up_the_ramp(game)
    elif kind == Kind.CASTLE:
        leave_to_chance(table, Prompt.CASTLE)
    elif kind >= Kind.TINKER_BELL and summonable(table):
        ask(table, table.mover, Prompt.SUMMON)
    elif can_take_up(player, kind):
        ask(table, table.mover, Prompt.CHALLENGE)
    else:
        if kind >= Kind.TINKER_BELL:
            tell(game, Told.NOBODY, table.mover, 0, 0, 0)
        elif kind <= Kind.DISCOVERYLAND and not has(player.souvenirs, BAG):
            tell(game, Told.NEEDS_BAG, table.mover, kind, 0, 0)
        end_turn(game, box)


@compiled
def can_take_up(player: Player, kind: int) -> bool:
    """Whether a kind of space has a challenge for this player. The bag comes first."""
    if kind > Kind.DISCOVERYLAND or has(player.souvenirs, kind):
        return False
    return kind == BAG or has(player.souvenirs, BAG)


@compiled
def summonable(table: Table) -> int:
    """The set of opponents whom the mover could bring over."""
    opponents = 0
    for seat in range(table.player_count):
        opponent = table.players[seat]
        if opponent.where == Where.FOOTPATH:
            elsewhere = opponent.space != table.players[table.mover].space
        else:
            elsewhere = opponent.where == Where.TRAIN or table.summon_anyone
        if elsewhere:
            opponents |= only(seat)
    return opponents


@compiled
def summon(game: State, box: Box, opponent: int) -> None:
    space = game.table.players[game.table.mover].space
    place(game.table, opponent, space, Where.FOOTPATH)
    tell(game, Told.SUMMON, game.table.mover, opponent, space, 0)
    end_turn(game, box)


@compiled
def drop_marble(game: State, box: Box, door_swings: bool) -> None:
    table = game.table
    on_the_ramp = table.prompt == Prompt.RAMP
    tell(game, Told.MARBLE, table.mover, door_swings, on_the_ramp, 0)
    if not door_swings:
        end_turn(game, box)
    elif on_the_ramp:
        join_the_parade(game)
    else:
        ask(table, table.mover, Prompt.FLY)


@compiled
def fly(game: State, box: Box, space: int) -> None:
    game.table.players[game.table.mover].space = space
    tell(game, Told.FLY, game.table.mover, space, 0, 0)
    land(game, box)


# Reaching the finish


@compiled
def ready_for_the_ramp(player: Player, box: Box) -> bool:
    """With four souvenirs, on Tinker Bell or already at the castle."""
    at_tinker_bell = player.space == box.tinker_bell and player.where != Where.TRAIN
    return at_tinker_bell and player.souvenirs == ALL_SOUVENIRS


@compiled
def go_up_the_ramp(game: State) -> None:
    table = game.table
    if table.players[table.mover].where != Where.RAMP:
        displaced = NONE
        for seat in range(table.player_count):
            if table.players[seat].where == Where.RAMP:
                table.players[seat].where, displaced = Where.BESIDE_CASTLE, seat
        table.players[table.mover].where = Where.RAMP
        tell(game, Told.RAMP, table.mover, displaced, 0, 0)
    leave_to_chance(table, Prompt.RAMP)


@compiled
def join_the_parade(game: State) -> None:
    table = game.table
    table.winners, table.ending = only(table.mover), Ending.PARADE
    leave_to_chance(table, Prompt.OVER)
    tell(game, Told.PARADE, table.mover, 0, 0, 0)


@compiled
def end_practice(table: Table) -> None:
    """The challenger wins with a second souvenir; otherwise the next player does."""
    table.winners = only(table.mover if table.points[table.mover] > 1 else next_seat(table))
    table.ending = Ending.PRACTICE
    leave_to_chance(table, Prompt.OVER)
