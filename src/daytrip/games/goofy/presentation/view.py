"""A position as data and as text, from what a seat has seen."""

from collections.abc import Sequence
from typing import Any, get_args

from msgspec import UnsetType
from msgspec.structs import replace

from daytrip.engine.layout import copy_of
from daytrip.engine.sets import has, listed
from daytrip.engine.state import NONE
from daytrip.games.goofy.edition.packing import GoofyEdition
from daytrip.games.goofy.presentation import concert, schema
from daytrip.games.goofy.presentation.score_pad import head_starts_on, read_sheet
from daytrip.games.goofy.rules import codes
from daytrip.games.goofy.rules.box import (
    COLOURS,
    JOKER,
    KINDS,
    MAX_CARDS,
    PILE,
    TOKENS,
    CardKind,
    Token,
)
from daytrip.games.goofy.rules.roads import jumped, routes
from daytrip.games.goofy.rules.scoring import fill_sheet
from daytrip.games.goofy.rules.sheet import TOTAL, Sheet
from daytrip.games.goofy.rules.state import Board, Prompt, State, played_card

PROMPTS = {int(Prompt[name.upper()]): name for name in get_args(schema.Prompt)}
KIND_NAMES: dict[int, CardKind | None] = {NONE: None, **dict(enumerate(KINDS))}
TOKEN_NAMES: dict[int, Token | None] = {NONE: None, **dict(enumerate(TOKENS))}


def public(edition: GoofyEdition, board: Board, common: dict[str, Any]) -> schema.View:
    sheet = Sheet()
    fill_sheet(board, edition.box, sheet)
    piles, held = _tokens(edition, board, board.token_shown[:])
    return schema.View(
        **common,
        prompt=PROMPTS.get(board.prompt),
        slots=[KIND_NAMES[kind] for kind in board.slots[:]],
        deck=board.deck_size,
        goofy=COLOURS[board.goofy],
        powerline=board.powerline,
        last_round=board.last_round or None,
        to_move=sorted(
            listed(board.to_move),
            key=lambda seat: played_card(edition.box, board.players[seat]).order,
        ),
        piles=piles,
        players=[
            _player(edition, board, seat, tokens, sheet.players[seat].points[TOTAL], start)
            for seat, (tokens, start) in enumerate(zip(held, head_starts_on(sheet), strict=True))
        ],
        sheet=read_sheet(sheet) if board.winners else None,
    )


def _player(
    edition: GoofyEdition,
    board: Board,
    seat: int,
    tokens: list[Token | None],
    score: int,
    head_start: int | UnsetType,
) -> schema.Player:
    player = board.players[seat]
    character, names = player.character, edition.card_names[player.character]
    return schema.Player(
        character=character,
        space=player.space,
        concert_seat=None if player.concert_seat == NONE else player.concert_seat,
        scrapbook=dict(zip(KINDS, player.scrapbook[:], strict=True)),
        cards=player.cards_held,
        hand=None,
        face_down=board.together and not has(board.waiting, seat),
        chosen=None,
        played=None if player.played == NONE else edition.cards[character][player.played],
        discards=[names[card] for card in listed(player.discards)],
        kept=[names[card] for card in listed(player.kept)],
        tokens=tokens,
        score=score,
        way=concert.way_of(edition, board, seat),
        head_start=head_start,
    )


def _tokens(
    edition: GoofyEdition, board: Board, faces: list[int]
) -> tuple[list[schema.Pile], list[list[Token | None]]]:
    """Those on each Bonus space, and those that each seat holds."""
    piles = [schema.Pile(space, []) for space in edition.bonus_spaces]
    held: list[list[Token | None]] = [[] for _ in range(board.player_count)]
    for place, holder in enumerate(board.token_holder[: len(piles) * PILE]):
        if holder == NONE:
            piles[place // PILE].tokens.append(TOKEN_NAMES[faces[place]])
        elif faces[place] != JOKER:
            held[holder].append(TOKEN_NAMES[faces[place]])
    return piles, held


def add_secrets(
    edition: GoofyEdition, view: schema.View, seen: State, known: Sequence[int]
) -> schema.View:
    board, players = seen.board, list(view.players)
    for seat in known:
        secrets, cards = seen.secrets[seat], edition.cards[players[seat].character]
        chosen = None if secrets.face_down == NONE else cards[secrets.face_down]
        hand = [cards[card] for card in listed(secrets.hand)]
        players[seat] = replace(players[seat], hand=hand, chosen=chosen)
    if len(known) == len(players):
        faces = seen.tokens[: board.tokens_laid] + board.token_shown[board.tokens_laid :]
    elif any(board.players[seat].piles_seen for seat in known):
        memories = (seen.secrets[seat].tokens_seen[:] for seat in known)
        faces = list(map(max, board.token_shown[:], *memories))  # NONE is least
    else:
        return replace(view, players=players)
    shown, sheet = copy_of(board), Sheet()
    shown.token_shown[:] = faces
    fill_sheet(shown, edition.box, sheet)
    piles, held = _tokens(edition, board, faces)
    for seat, player in enumerate(players):
        # Only a player's own tokens count towards the score that they are shown.
        score = sheet.players[seat].points[TOTAL] if seat in known else player.score
        players[seat] = replace(player, tokens=held[seat], score=score)
    return replace(view, players=players, piles=piles)


def choices(
    edition: GoofyEdition, board: Board, seat: int, moves: Sequence[int]
) -> list[schema.Choice]:
    ways = routes(board, edition.box, seat) if board.prompt == Prompt.MOVE else {}

    def choice(move: int, words: str) -> schema.Choice:
        if board.prompt == Prompt.PLAY_CARD:
            character, card = divmod(move - codes.PLAY, MAX_CARDS)
            return schema.CardChoice(words, edition.cards[character][card])
        if board.prompt == Prompt.MOVE:
            space = move - codes.MOVE_TO
            route = ways[space]
            onward = concert.distance_from(edition, space), concert.misses(edition, board, space)
            return schema.SpaceChoice(
                words, space, route, jumped(board, edition.box, route), *onward
            )
        if board.prompt == Prompt.CHOOSE_TOKEN:
            return schema.TokenChoice(words, TOKENS[move - codes.TAKE_TOKEN])
        return schema.JokerChoice(words, COLOURS[move - codes.USE_JOKER])

    return [choice(move, edition.moves[move]) for move in moves]


def text(edition: GoofyEdition, view: schema.View) -> str:
    form, slots = edition.form, zip(COLOURS, view.slots, strict=True)
    lines = [
        f"Round {view.round}" + (f" of {view.last_round}" if view.last_round else ""),
        f"Powerline {view.powerline}/{form.powerline}, Goofy by {view.goofy}, "
        f"{view.deck} cards in the deck",
        "Slots: " + ", ".join(f"{colour} {kind or 'empty'}" for colour, kind in slots),
    ]
    for seat, player in enumerate(view.players):
        played = filter(None, (player.played, player.chosen))
        parts: dict[str, list[str]] = {
            "scrapbook": [f"{count} {kind}" for kind, count in player.scrapbook.items() if count],
            "head start": [f"{player.head_start} points"] if player.head_start else [],
            "tokens": [token or "?" for token in player.tokens],
            "played": [f"{card.number} {card.colour}" for card in played],
            "hand": [f"{card.number} {card.colour}" for card in player.hand or ()],
        }
        name, place = form.characters[player.character].name, form.map.spaces[player.space].name
        lines.append(f"Seat {seat} ({name}) at {place}, {player.score} points")
        lines += [f"  {label}: {', '.join(items)}" for label, items in parts.items() if items]
    return "\n".join(lines)
