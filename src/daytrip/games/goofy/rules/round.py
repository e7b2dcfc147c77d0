"""A round, step by step, in the order of the rulebook."""

from daytrip.engine.backend import compiled
from daytrip.engine.layout import scratch
from daytrip.engine.sets import first, lowest, only
from daytrip.engine.state import MAX_PLAYERS, NONE, tell
from daytrip.games.goofy.rules.box import HAND, JOKER, LAST, PILE, SLOTS, Box, Kind, Symbol
from daytrip.games.goofy.rules.roads import mark_destinations
from daytrip.games.goofy.rules.scoring import TOTAL, Sheet, score_table
from daytrip.games.goofy.rules.state import (
    Board,
    Contests,
    Ending,
    Prompt,
    State,
    Told,
    Why,
    played_card,
)


@compiled
def ask(board: Board, seat: int, prompt: Prompt) -> None:
    board.prompt, board.actor, board.waiting = prompt, seat, only(seat)


@compiled
def leave_to_chance(board: Board, seat: int, prompt: Prompt) -> None:
    board.prompt, board.actor, board.waiting = prompt, seat, 0


@compiled
def carry_on(game: State, box: Box) -> None:
    """Do all that needs no decision, until a player or chance must act."""
    board = game.board
    while board.prompt == Prompt.NOTHING:
        if board.deck_size and slot_is_empty(board):
            leave_to_chance(board, NONE, Prompt.TURN_UP)
        elif board.symbols_left:
            resolve_symbol(game, box)
        elif board.to_move:
            begin_move(game, box, next_mover(board, box))
        elif board.revealed:
            end_round(game, box)
        else:
            draw_or_begin_round(game)


# Setup


@compiled
def lay_token(game: State, box: Box, token: int) -> None:
    game.tokens[game.board.tokens_laid] = token
    game.board.tokens_laid += 1
    if game.board.tokens_laid < box.pile_count * PILE:
        leave_to_chance(game.board, NONE, Prompt.LAY_TOKEN)


# 1. All players play a card. 2. Reveal the cards.


@compiled
def play_card(game: State, box: Box, seat: int, card: int) -> None:
    board = game.board
    game.secrets[seat].hand &= ~only(card)
    game.secrets[seat].face_down = card
    board.players[seat].cards_held -= 1
    board.waiting &= ~only(seat)
    tell(game, Told.FACE_DOWN, seat, 0, 0, 0)
    if board.waiting:
        board.prompt = Prompt.PLAY_CARD
    else:
        reveal(game)
        collect_scrapbook_cards(game, box)


@compiled
def reveal(game: State) -> None:
    board, players = game.board, game.board.players
    for seat in range(board.player_count):
        players[seat].played = game.secrets[seat].face_down
        players[seat].kept &= ~only(players[seat].played)
        game.secrets[seat].face_down = NONE
    board.together, board.revealed, board.to_move = False, True, first(board.player_count)
    tell(
        game,
        Told.REVEAL,
        players[0].played,
        players[1].played,
        players[2].played,
        players[3].played,
    )


# 3. Collect Scrapbook cards: the highest of each colour. 4. Fill the colour spaces.


@compiled
def ranked(seat: int, rank: int) -> int:
    """A number to compare seats by, whose remainder by MAX_PLAYERS is the seat."""
    return rank * MAX_PLAYERS + seat


@compiled
def collect_scrapbook_cards(game: State, box: Box) -> None:
    board, highest, colours = game.board, scratch(Contests).highest, 0
    for colour in range(SLOTS):
        highest[colour] = 0
    for seat in range(board.player_count):
        card = played_card(box, board.players[seat])
        highest[card.colour] = max(highest[card.colour], ranked(seat, card.number))
        colours |= only(card.colour)
    while colours:
        colour = lowest(colours)
        take_scrapbook_card(game, highest[colour] % MAX_PLAYERS, colour, Why.CONTEST)
        colours &= colours - 1


@compiled
def take_scrapbook_card(game: State, seat: int, colour: int, why: Why) -> None:
    """An empty slot gives nothing. `carry_on` refills before anything else happens."""
    kind = game.board.slots[colour]
    if kind != NONE:
        game.board.players[seat].scrapbook[kind] += 1
        game.board.slots[colour] = NONE
    tell(game, Told.TAKE, seat, colour, kind, why)


@compiled
def filled_slots(board: Board) -> int:
    colours = 0
    for colour in range(SLOTS):
        colours |= only(colour) * (board.slots[colour] != NONE)
    return colours


@compiled
def slot_is_empty(board: Board) -> bool:
    slots = board.slots
    return slots[0] | slots[1] | slots[2] | slots[3] == NONE  # which has every bit set


@compiled
def turn_up(game: State, box: Box, kind: int) -> None:
    board = game.board
    colour = lowest(~filled_slots(board))
    board.slots[colour] = kind
    board.deck[kind] -= 1
    board.deck_size -= 1
    tell(game, Told.TURN_UP, colour, kind, 0, 0)
    if board.deck_size == 0:
        if board.powerline < box.powerline_track:
            move_powerline(game, box.powerline_track)
        call_last_round(game, Ending.DECK, 1 if board.extra_round else 0)


# 5. Move: from lowest to highest number


@compiled
def next_mover(board: Board, box: Box) -> int:
    seats, earliest = board.to_move, ranked(0, LAST)
    while seats:
        seat = lowest(seats)
        earliest = min(earliest, ranked(seat, played_card(box, board.players[seat]).order))
        seats &= seats - 1
    return earliest % MAX_PLAYERS


@compiled
def begin_move(game: State, box: Box, seat: int) -> None:
    board = game.board
    board.to_move &= ~only(seat)
    if board.players[seat].concert_seat != NONE:
        leave_to_chance(board, seat, Prompt.ROLL)
    elif mark_destinations(board, box, seat):
        ask(board, seat, Prompt.MOVE)
    else:
        tell(game, Told.STAY, seat, 0, 0, 0)


@compiled
def land(game: State, box: Box, seat: int, destination: int) -> None:
    """Move a pawn, and give the space where it stops its effect."""
    game.board.players[seat].space = destination
    tell(game, Told.MOVE, seat, destination, 0, 0)
    space = box.spaces[destination]
    if space.kind == Kind.PIN:
        take_scrapbook_card(game, seat, space.colour, Why.PIN)
    elif space.kind == Kind.BONUS and tokens_left(game.board, space.pile):
        look_at_tokens(game, seat, space.pile)
    elif space.kind == Kind.CONCERT:
        arrive_at_concert(game, seat)
    elif space.kind != Kind.START:
        leave_to_chance(game.board, seat, Prompt.ROLL)


@compiled
def arrive_at_concert(game: State, seat: int) -> None:
    board = game.board
    board.players[seat].concert_seat = board.seats_taken
    tell(game, Told.CONCERT, seat, board.seats_taken, 0, 0)
    board.seats_taken += 1
    leave_to_chance(board, seat, Prompt.ROLL)


# The die


@compiled
def roll(game: State, box: Box, face: int) -> None:
    game.board.face, game.board.symbols_left = face, box.die[face].count
    tell(game, Told.ROLL, game.board.actor, face, 0, 0)
    game.board.roller = game.board.actor


@compiled
def resolve_symbol(game: State, box: Box) -> None:
    board = game.board
    face = box.die[board.face]
    symbol = face.symbols[face.count - board.symbols_left]
    board.symbols_left -= 1
    if symbol == Symbol.GOOFY:
        take_scrapbook_card(game, board.roller, board.goofy, Why.GOOFY)
        board.goofy = (board.goofy + 1) % SLOTS
        tell(game, Told.GOOFY, board.goofy, 0, 0, 0)
    elif board.powerline < box.powerline_track:
        move_powerline(game, board.powerline + 1)
        if board.powerline == box.powerline_track:
            call_last_round(game, Ending.POWERLINE, 1)


@compiled
def move_powerline(game: State, space: int) -> None:
    game.board.powerline = space
    tell(game, Told.POWERLINE, space, 0, 0, 0)


# Bonus tokens


@compiled
def tokens_left(board: Board, pile: int) -> int:
    return (board.token_holder[pile * PILE] == NONE) + (board.token_holder[pile * PILE + 1] == NONE)


@compiled
def top_place(board: Board, pile: int) -> int:
    """The place of the next token to leave a pile."""
    return (pile + 1) * PILE - tokens_left(board, pile)


@compiled
def look_at_tokens(game: State, seat: int, pile: int) -> None:
    game.board.players[seat].piles_seen |= only(pile)
    for place in range(top_place(game.board, pile), (pile + 1) * PILE):
        game.secrets[seat].tokens_seen[place] = game.tokens[place]
    ask(game.board, seat, Prompt.CHOOSE_TOKEN)


@compiled
def take_token(game: State, box: Box, seat: int, token: int) -> None:
    board, seen = game.board, game.secrets[seat].tokens_seen
    pile = box.spaces[board.players[seat].space].pile
    top = top_place(board, pile)
    if game.tokens[top] != token:  # Put it on top, so that its place tells nobody which it was.
        seen[top + 1] = game.tokens[top + 1] = game.tokens[top]
        seen[top] = game.tokens[top] = token
    board.token_holder[top] = seat
    tell(game, Told.TOKEN, seat, pile, 0, 0)
    if token == JOKER:
        board.token_shown[top] = JOKER
        tell(game, Told.JOKER, seat, filled_slots(board), 0, 0)
        if filled_slots(board):
            ask(board, seat, Prompt.USE_JOKER)


# 6. Everyone draws a card


@compiled
def end_round(game: State, box: Box) -> None:
    board = game.board
    for seat in range(board.player_count):
        board.players[seat].discards |= only(board.players[seat].played)
        board.players[seat].played = NONE
    board.revealed = False
    tell(game, Told.DISCARD, 0, 0, 0, 0)
    if board.round == board.last_round:
        end_game(game, box)


@compiled
def draw_or_begin_round(game: State) -> None:
    board = game.board
    for seat in range(board.player_count):
        player = board.players[seat]
        if player.cards_held < HAND:
            if player.discards | game.secrets[seat].hand == player.deck:
                player.kept, player.discards = player.deck & ~player.discards, 0
                tell(game, Told.SHUFFLE, seat, 0, 0, 0)
            leave_to_chance(board, seat, Prompt.DRAW)
            return
    board.round += 1
    board.prompt, board.actor = Prompt.PLAY_CARD, NONE
    board.waiting, board.together = first(board.player_count), True
    tell(game, Told.ROUND, 0, 0, 0, 0)


@compiled
def draw_pile(game: State, seat: int) -> int:
    player = game.board.players[seat]
    return player.deck & ~player.discards & ~game.secrets[seat].hand


@compiled
def draw(game: State, seat: int, card: int) -> None:
    game.secrets[seat].hand |= only(card)
    game.board.players[seat].cards_held += 1
    tell(game, Told.DRAW, seat, 0, 0, 0)


# End of the game


@compiled
def call_last_round(game: State, ending: Ending, more_rounds: int) -> None:
    """If both endings apply, the earlier finish stands."""
    board = game.board
    if board.last_round == 0 or board.round + more_rounds < board.last_round:
        board.last_round, board.ending = board.round + more_rounds, ending
        tell(game, Told.LAST_ROUND, ending, more_rounds, 0, 0)


@compiled
def end_game(game: State, box: Box) -> None:
    board, sheet = game.board, scratch(Sheet)
    for place in range(box.pile_count * PILE):
        board.token_shown[place] = game.tokens[place]
    score_table(board, box, sheet)
    for seat in range(board.player_count):
        board.points[seat] = sheet.players[seat].points[TOTAL]
    board.winners = sheet.victory.winners
    leave_to_chance(board, NONE, Prompt.OVER)
    tell(game, Told.END, 0, 0, 0, 0)
