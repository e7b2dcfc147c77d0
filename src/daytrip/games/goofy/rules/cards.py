"""Character cards. 1. All players play a card. 2. Reveal the cards. 6. Everyone draws a card."""

from daytrip.engine.backend import compiled
from daytrip.engine.sets import first, including, minus, without
from daytrip.engine.state import NONE
from daytrip.games.goofy.rules.box import HAND
from daytrip.games.goofy.rules.news import EventType, tell
from daytrip.games.goofy.rules.state import Prompt, State, leave_to_chance


@compiled
def begin_round(game: State) -> None:
    board = game.board
    board.round += 1
    board.prompt, board.actor = Prompt.PLAY_CARD, NONE
    board.waiting, board.together = first(board.player_count), True
    tell(game, EventType.ROUND)


@compiled
def play_card(game: State, seat: int, card: int) -> None:
    board, secrets = game.board, game.secrets[seat]
    secrets.hand, secrets.face_down = without(secrets.hand, card), card
    board.players[seat].cards_held -= 1
    board.waiting = without(board.waiting, seat)
    tell(game, EventType.FACE_DOWN, seat=seat)
    if board.waiting:
        board.prompt = Prompt.PLAY_CARD


@compiled
def take_back_card(game: State, seat: int) -> None:
    board, secrets = game.board, game.secrets[seat]
    secrets.hand, secrets.face_down = including(secrets.hand, secrets.face_down), NONE
    board.players[seat].cards_held += 1
    board.waiting = including(board.waiting, seat)


@compiled
def reveal(game: State) -> None:
    board = game.board
    for seat in range(board.player_count):
        player, card = board.players[seat], game.secrets[seat].face_down
        player.played, player.kept = card, without(player.kept, card)
        game.secrets[seat].face_down = NONE
        tell(game, EventType.REVEAL, seat=seat, card=card)
    board.together, board.revealed, board.to_move = False, True, first(board.player_count)


@compiled
def discard(game: State) -> None:
    for seat in range(game.board.player_count):
        player = game.board.players[seat]
        player.discards, player.played = including(player.discards, player.played), NONE
    game.board.revealed = False
    tell(game, EventType.DISCARD)


@compiled
def draw_pile(game: State, seat: int) -> int:
    player = game.board.players[seat]
    return minus(minus(player.deck, player.discards), game.secrets[seat].hand)


@compiled
def draw_or_begin_round(game: State) -> None:
    for seat in range(game.board.player_count):
        if game.board.players[seat].cards_held < HAND:
            if not draw_pile(game, seat):
                shuffle_discards(game, seat)
            leave_to_chance(game.board, seat, Prompt.DRAW)
            return
    begin_round(game)


@compiled
def shuffle_discards(game: State, seat: int) -> None:
    player = game.board.players[seat]
    player.kept, player.discards = minus(player.deck, player.discards), 0
    tell(game, EventType.SHUFFLE, seat=seat)


@compiled
def draw(game: State, seat: int, card: int) -> None:
    game.secrets[seat].hand = including(game.secrets[seat].hand, card)
    game.board.players[seat].cards_held += 1
    tell(game, EventType.DRAW, seat=seat)
