"""End of the game: Powerline arrives in Los Angeles, or the Scrapbook deck is empty."""

from daytrip.engine.backend import compiled
from daytrip.engine.state import NONE
from daytrip.games.goofy.rules.box import Box
from daytrip.games.goofy.rules.news import EventType, tell
from daytrip.games.goofy.rules.scoring import score_board
from daytrip.games.goofy.rules.sheet import TOTAL
from daytrip.games.goofy.rules.state import Ending, Prompt, State, leave_to_chance


@compiled
def advance_powerline(game: State, box: Box) -> None:
    """When he arrives, finish the round and play one more."""
    board = game.board
    if board.powerline < box.powerline_track:
        board.powerline += 1
        tell(game, EventType.POWERLINE, space=board.powerline)
        if board.powerline == box.powerline_track:
            call_last_round(game, Ending.POWERLINE, board.round + 1)


@compiled
def deck_runs_out(game: State, box: Box) -> None:
    """Move Powerline to Los Angeles, and finish the round."""
    board = game.board
    if board.powerline < box.powerline_track:
        board.powerline = box.powerline_track
        tell(game, EventType.POWERLINE, space=board.powerline)
    call_last_round(game, Ending.DECK, board.round + 1 if board.extra_round else board.round)


@compiled
def call_last_round(game: State, ending: Ending, last_round: int) -> None:
    """If both endings apply, the earlier finish stands."""
    board = game.board
    if board.last_round == 0 or last_round < board.last_round:
        board.last_round, board.ending = last_round, ending
        tell(game, EventType.LAST_ROUND)


@compiled
def end_game(game: State, box: Box) -> None:
    board, sheet = game.board, game.sheet
    for place in range(box.token_count):
        board.token_shown[place] = game.tokens[place]
    score_board(board, box, sheet)
    for seat in range(board.player_count):
        board.points[seat] = sheet.players[seat].points[TOTAL]
    board.winners = sheet.victory.winners
    leave_to_chance(board, NONE, Prompt.OVER)
    tell(game, EventType.END)
