"""The final score, and every tie. A game and the score pad both use this."""

from daytrip.engine.backend import compiled, entry
from daytrip.engine.sets import first, has, minus, only_if, size
from daytrip.engine.state import NONE
from daytrip.games.goofy.rules.box import (
    CACTUS,
    CAMERA,
    CAR,
    JOKER,
    KIND_COUNT,
    MICROPHONE,
    ROD,
    Box,
)
from daytrip.games.goofy.rules.sheet import BONUS, HEAD_START, SEAT, TOTAL, Contest, Decided, Sheet
from daytrip.games.goofy.rules.state import Board


@compiled
def with_most(sheet: Sheet, among: int, column: int) -> int:
    leaders = most = 0
    for seat in range(sheet.player_count):
        held = sheet.players[seat].held[column]
        most = max(most, held if has(among, seat) else 0)
    for seat in range(sheet.player_count):
        leaders |= only_if(sheet.players[seat].held[column] == most, seat)
    return leaders & among


@compiled
def with_any(sheet: Sheet, kind: int) -> int:
    holders = 0
    for seat in range(sheet.player_count):
        holders |= only_if(sheet.players[seat].held[kind] > 0, seat)
    return holders


@compiled
def settle(sheet: Sheet, contest: Contest, among: int, column: int) -> None:
    """The most wins. Among those tied: more Cactus cards, then the better seat, then shared."""
    contest.tied = with_most(sheet, among, column)
    most_cactus = with_most(sheet, contest.tied, CACTUS)
    contest.winners = with_most(sheet, most_cactus, SEAT)
    if size(contest.tied) < 2:
        contest.decided = Decided.OUTRIGHT
    elif size(most_cactus) == 1:
        contest.decided = Decided.CACTUS
    else:
        contest.decided = Decided.SEAT if size(contest.winners) == 1 else Decided.SHARED


@compiled
def add_up(sheet: Sheet) -> None:
    """Score the cards, tokens, seats and head starts entered on a sheet."""
    settle(sheet, sheet.cameras, with_any(sheet, CAMERA), CAMERA)
    holders = with_any(sheet, MICROPHONE)
    settle(sheet, sheet.first_microphone, holders, MICROPHONE)
    firsts = sheet.first_microphone.winners
    others = minus(holders, firsts) if size(firsts) == 1 else 0  # A shared first leaves no second.
    settle(sheet, sheet.second_microphone, others, MICROPHONE)
    for seat in range(sheet.player_count):
        held, points = sheet.players[seat].held, sheet.players[seat].points
        points[CACTUS] = held[CACTUS]
        points[CAMERA] = held[CAMERA] * (2 if has(sheet.cameras.winners, seat) else 1)
        second = has(sheet.second_microphone.winners, seat)
        points[MICROPHONE] = 5 if has(firsts, seat) else 3 if second else 0
        points[ROD] = held[ROD] // 2 * 3
        points[CAR] = held[CAR] // 3 * 6
        points[BONUS] = points[TOTAL] = 0
        for kind in range(KIND_COUNT):
            points[BONUS] += 2 * held[kind] * sheet.players[seat].tokens[kind]
        points[SEAT], points[HEAD_START] = held[SEAT], held[HEAD_START]
        for column in range(TOTAL):
            points[TOTAL] += points[column]
        held[TOTAL] = points[TOTAL]
    settle(sheet, sheet.victory, first(sheet.player_count), TOTAL)


@compiled
def score_board(board: Board, box: Box, sheet: Sheet) -> None:
    """Score a board as it stands, counting the tokens that are shown."""
    sheet.player_count = board.player_count
    for seat in range(board.player_count):
        player, tally = board.players[seat], sheet.players[seat]
        for kind in range(KIND_COUNT):
            tally.held[kind], tally.tokens[kind] = player.scrapbook[kind], 0
        tally.held[SEAT] = 0 if player.concert_seat == NONE else box.seats[player.concert_seat]
        tally.held[HEAD_START] = player.head_start
    for place in range(box.token_count):
        holder, token = board.token_holder[place], board.token_shown[place]
        if holder != NONE and token != NONE and token != JOKER:
            sheet.players[holder].tokens[token] += 1
    add_up(sheet)


fill_sheet = entry(score_board)
