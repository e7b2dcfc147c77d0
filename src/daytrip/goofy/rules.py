"""A round, step by step, in the order of the rulebook."""

from daytrip.engine.compiled import compiled
from daytrip.engine.layout import scratch
from daytrip.engine.sets import first, lowest, only
from daytrip.engine.state import MAX_PLAYERS, NONE, tell
from daytrip.goofy.box import HAND, JOKER, LAST, PILE, SLOTS, Box, Kind, Symbol
from daytrip.goofy.roads import mark_destinations
from daytrip.goofy.scoring import TOTAL, Sheet, score_table
from daytrip.goofy.state import Contests, Ending, Prompt, State, Table, Told, Why, played_card


@compiled
def ask(table: Table, seat: int, prompt: Prompt) -> None:
    table.prompt, table.actor, table.waiting = prompt, seat, only(seat)


@compiled
def leave_to_chance(table: Table, seat: int, prompt: Prompt) -> None:
    table.prompt, table.actor, table.waiting = prompt, seat, 0


@compiled
def carry_on(game: State, box: Box) -> None:
    """Do all that needs no decision, until a player or chance must act."""
    table = game.table
    while table.prompt == Prompt.NOTHING:
        if table.deck_size and slot_is_empty(table):
            leave_to_chance(table, NONE, Prompt.TURN_UP)
        elif table.symbols_left:
            resolve_symbol(game, box)
        elif table.to_move:
            begin_move(game, box, next_mover(table, box))
        elif table.revealed:
            end_round(game, box)
        else:
            draw_or_begin_round(game)


# Setup


@compiled
def lay_token(game: State, box: Box, token: int) -> None:
    game.tokens[game.table.tokens_laid] = token
    game.table.tokens_laid += 1
    if game.table.tokens_laid < box.pile_count * PILE:
        leave_to_chance(game.table, NONE, Prompt.LAY_TOKEN)


# 1. All players play a card. 2. Reveal the cards.


@compiled
def play_card(game: State, box: Box, seat: int, card: int) -> None:
    table = game.table
    game.secrets[seat].hand &= ~only(card)
    game.secrets[seat].face_down = card
    table.players[seat].cards_held -= 1
    table.waiting &= ~only(seat)
    tell(game, Told.FACE_DOWN, seat, 0, 0, 0)
    if table.waiting:
        table.prompt = Prompt.PLAY_CARD
    else:
        reveal(game)
        collect_scrapbook_cards(game, box)


@compiled
def reveal(game: State) -> None:
    table, players = game.table, game.table.players
    for seat in range(table.player_count):
        players[seat].played = game.secrets[seat].face_down
        players[seat].kept &= ~only(players[seat].played)
        game.secrets[seat].face_down = NONE
    table.together, table.revealed, table.to_move = False, True, first(table.player_count)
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
    table, highest, colours = game.table, scratch(Contests).highest, 0
    for colour in range(SLOTS):
        highest[colour] = 0
    for seat in range(table.player_count):
        card = played_card(box, table.players[seat])
        highest[card.colour] = max(highest[card.colour], ranked(seat, card.number))
        colours |= only(card.colour)
    while colours:
        colour = lowest(colours)
        take_scrapbook_card(game, highest[colour] % MAX_PLAYERS, colour, Why.CONTEST)
        colours &= colours - 1


@compiled
def take_scrapbook_card(game: State, seat: int, colour: int, why: Why) -> None:
    """An empty slot gives nothing. `carry_on` refills before anything else happens."""
    kind = game.table.slots[colour]
    if kind != NONE:
        game.table.players[seat].scrapbook[kind] += 1
        game.table.slots[colour] = NONE
    tell(game, Told.TAKE, seat, colour, kind, why)


@compiled
def filled_slots(table: Table) -> int:
    colours = 0
    for colour in range(SLOTS):
        colours |= only(colour) * (table.slots[colour] != NONE)
    return colours


@compiled
def slot_is_empty(table: Table) -> bool:
    slots = table.slots
    return slots[0] | slots[1] | slots[2] | slots[3] == NONE  # which has every bit set


@compiled
def turn_up(game: State, box: Box, kind: int) -> None:
    table = game.table
    colour = lowest(~filled_slots(table))
    table.slots[colour] = kind
    table.deck[kind] -= 1
    table.deck_size -= 1
    tell(game, Told.TURN_UP, colour, kind, 0, 0)
    if table.deck_size == 0:
        if table.powerline < box.powerline_track:
            move_powerline(game, box.powerline_track)
        call_last_round(game, Ending.DECK, 1 if table.extra_round else 0)


# 5. Move: from lowest to highest number


@compiled
def next_mover(table: Table, box: Box) -> int:
    seats, earliest = table.to_move, ranked(0, LAST)
    while seats:
        seat = lowest(seats)
        earliest = min(earliest, ranked(seat, played_card(box, table.players[seat]).order))
        seats &= seats - 1
    return earliest % MAX_PLAYERS


@compiled
def begin_move(game: State, box: Box, seat: int) -> None:
    table = game.table
    table.to_move &= ~only(seat)
    if table.players[seat].concert_seat != NONE:
        leave_to_chance(table, seat, Prompt.ROLL)
    elif mark_destinations(table, box, seat):
        ask(table, seat, Prompt.MOVE)
    else:
        tell(game, Told.STAY, seat, 0, 0, 0)


@compiled
def land(game: State, box: Box, seat: int, destination: int) -> None:
    """Move a pawn, and give the space where it stops its effect."""
    game.table.players[seat].space = destination
    tell(game, Told.MOVE, seat, destination, 0, 0)
    space = box.spaces[destination]
    if space.kind == Kind.PIN:
        take_scrapbook_card(game, seat, space.colour, Why.PIN)
    elif space.kind == Kind.BONUS and tokens_left(game.table, space.pile):
        look_at_tokens(game, seat, space.pile)
    elif space.kind == Kind.CONCERT:
        arrive_at_concert(game, seat)
    elif space.kind != Kind.START:
        leave_to_chance(game.table, seat, Prompt.ROLL)


@compiled
def arrive_at_concert(game: State, seat: int) -> None:
    table = game.table
    table.players[seat].concert_seat = table.seats_taken
    tell(game, Told.CONCERT, seat, table.seats_taken, 0, 0)
    table.seats_taken += 1
    leave_to_chance(table, seat, Prompt.ROLL)


# The die


@compiled
def roll(game: State, box: Box, face: int) -> None:
    game.table.face, game.table.symbols_left = face, box.die[face].count
    tell(game, Told.ROLL, game.table.actor, face, 0, 0)
    game.table.roller = game.table.actor


@compiled
def resolve_symbol(game: State, box: Box) -> None:
    table = game.table
    face = box.die[table.face]
    symbol = face.symbols[face.count - table.symbols_left]
    table.symbols_left -= 1
    if symbol == Symbol.GOOFY:
        take_scrapbook_card(game, table.roller, table.goofy, Why.GOOFY)
        table.goofy = (table.goofy + 1) % SLOTS
        tell(game, Told.GOOFY, table.goofy, 0, 0, 0)
    elif table.powerline < box.powerline_track:
        move_powerline(game, table.powerline + 1)
        if table.powerline == box.powerline_track:
            call_last_round(game, Ending.POWERLINE, 1)


@compiled
def move_powerline(game: State, space: int) -> None:
    game.table.powerline = space
    tell(game, Told.POWERLINE, space, 0, 0, 0)


# Bonus tokens


@compiled
def tokens_left(table: Table, pile: int) -> int:
    return (table.token_holder[pile * PILE] == NONE) + (table.token_holder[pile * PILE + 1] == NONE)


@compiled
def top_place(table: Table, pile: int) -> int:
    """The place of the next token to leave a pile."""
    return (pile + 1) * PILE - tokens_left(table, pile)


@compiled
def look_at_tokens(game: State, seat: int, pile: int) -> None:
    game.table.players[seat].piles_seen |= only(pile)
    for place in range(top_place(game.table, pile), (pile + 1) * PILE):
        game.secrets[seat].tokens_seen[place] = game.tokens[place]
    ask(game.table, seat, Prompt.CHOOSE_TOKEN)


@compiled
def take_token(game: State, box: Box, seat: int, token: int) -> None:
    table, seen = game.table, game.secrets[seat].tokens_seen
    pile = box.spaces[table.players[seat].space].pile
    top = top_place(table, pile)
    if game.tokens[top] != token:  # Put it on top, so that its place tells nobody which it was.
        seen[top + 1] = game.tokens[top + 1] = game.tokens[top]
        seen[top] = game.tokens[top] = token
    table.token_holder[top] = seat
    tell(game, Told.TOKEN, seat, pile, 0, 0)
    if token == JOKER:
        table.token_shown[top] = JOKER
        tell(game, Told.JOKER, seat, filled_slots(table), 0, 0)
        if filled_slots(table):
            ask(table, seat, Prompt.USE_JOKER)


# 6. Everyone draws a card


@compiled
def end_round(game: State, box: Box) -> None:
    table = game.table
    for seat in range(table.player_count):
        table.players[seat].discards |= only(table.players[seat].played)
        table.players[seat].played = NONE
    table.revealed = False
    tell(game, Told.DISCARD, 0, 0, 0, 0)
    if table.round == table.last_round:
        end_game(game, box)


@compiled
def draw_or_begin_round(game: State) -> None:
    table = game.table
    for seat in range(table.player_count):
        player = table.players[seat]
        if player.cards_held < HAND:
            if player.discards | game.secrets[seat].hand == player.deck:
                player.kept, player.discards = player.deck & ~player.discards, 0
                tell(game, Told.SHUFFLE, seat, 0, 0, 0)
            leave_to_chance(table, seat, Prompt.DRAW)
            return
    table.round += 1
    table.prompt, table.actor = Prompt.PLAY_CARD, NONE
    table.waiting, table.together = first(table.player_count), True
    tell(game, Told.ROUND, 0, 0, 0, 0)


@compiled
def draw_pile(game: State, seat: int) -> int:
    player = game.table.players[seat]
    return player.deck & ~player.discards & ~game.secrets[seat].hand


@compiled
def draw(game: State, seat: int, card: int) -> None:
    game.secrets[seat].hand |= only(card)
    game.table.players[seat].cards_held += 1
    tell(game, Told.DRAW, seat, 0, 0, 0)


# End of the game


@compiled
def call_last_round(game: State, ending: Ending, more_rounds: int) -> None:
    """If both endings apply, the earlier finish stands."""
    table = game.table
    if table.last_round == 0 or table.round + more_rounds < table.last_round:
        table.last_round, table.ending = table.round + more_rounds, ending
        tell(game, Told.LAST_ROUND, ending, more_rounds, 0, 0)


@compiled
def end_game(game: State, box: Box) -> None:
    table, sheet = game.table, scratch(Sheet)
    for place in range(box.pile_count * PILE):
        table.token_shown[place] = game.tokens[place]
    score_table(table, box, sheet)
    for seat in range(table.player_count):
        table.points[seat] = sheet.players[seat].points[TOTAL]
    table.winners = sheet.victory.winners
    leave_to_chance(table, NONE, Prompt.OVER)
    tell(game, Told.END, 0, 0, 0, 0)
