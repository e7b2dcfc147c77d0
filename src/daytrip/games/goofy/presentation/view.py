"""A position as JSON data and as text, from what a seat has seen."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from daytrip.engine.definition import Json
from daytrip.engine.layout import copy_of
from daytrip.engine.sets import listed
from daytrip.engine.state import NONE
from daytrip.games.goofy.edition.form import GoofyForm
from daytrip.games.goofy.presentation.score_pad import read_sheet
from daytrip.games.goofy.rules.box import (
    COLOURS,
    JOKER,
    KINDS,
    MAX_CARDS,
    MOVE_TO,
    PILE,
    PLAY,
    TAKE_TOKEN,
    TOKENS,
    USE_JOKER,
)
from daytrip.games.goofy.rules.roads import occupied, routes
from daytrip.games.goofy.rules.scoring import TOTAL, Sheet, fill_sheet
from daytrip.games.goofy.rules.state import Prompt, State, played_card

if TYPE_CHECKING:
    from daytrip.games.goofy.edition.packing import GoofyEdition

PROMPTS = {int(prompt): prompt.name.lower() for prompt in Prompt if prompt < Prompt.LAY_TOKEN}
# Indexed by NONE, these give None.
KIND_NAMES, TOKEN_NAMES = (*KINDS, None), (*TOKENS, None)


def card_faces(form: GoofyForm) -> list[list[tuple[int, str, tuple[int, ...]]]]:
    return [
        [(card.number, card.colour, tuple(sorted(set(card.moves)))) for card in character.cards]
        for character in form.characters
    ]


def card_data(edition: "GoofyEdition", character: int, card: int) -> Json | None:
    if card == NONE:
        return None
    number, colour, moves = edition.cards[character][card]
    return {"number": number, "colour": colour, "moves": list(moves)}


def describe(edition: "GoofyEdition", seen: State, known: Sequence[int]) -> Json:
    board, places = seen.board, range(edition.box.pile_count * PILE)
    holders, faces = board.token_holder[:], _known_tokens(seen, known)
    sheet = _score_so_far(edition, seen, known, faces)
    players = [_player(edition, seen, seat, seat in known) for seat in range(board.player_count)]
    for seat, player in enumerate(players):
        held = (faces[place] for place in places if holders[place] == seat)
        player["tokens"] = [TOKEN_NAMES[token] for token in held if token != JOKER]
        player["score"] = sheet.players[seat].points[TOTAL]
    piles = [
        {
            "space": space,
            "tokens": [
                TOKEN_NAMES[faces[place]]
                for place in places[pile * PILE :][:PILE]
                if holders[place] == NONE
            ],
        }
        for pile, space in enumerate(edition.bonus_spaces)
    ]
    score = read_sheet(sheet) if board.winners else None
    return {
        "prompt": PROMPTS.get(board.prompt),
        "slots": [KIND_NAMES[kind] for kind in board.slots[:]],
        "deck": board.deck_size,
        "goofy": COLOURS[board.goofy],
        "powerline": board.powerline,
        "last_round": board.last_round or None,
        "to_move": sorted(
            listed(board.to_move),
            key=lambda seat: played_card(edition.box, board.players[seat]).order,
        ),
        "piles": piles,
        "players": players,
        "sheet": score and {"lines": score.lines, "contests": score.contests},
    }


def _known_tokens(seen: State, known: Sequence[int]) -> list[int]:
    if len(known) == seen.board.player_count:
        laid = seen.board.tokens_laid
        return seen.tokens[:laid] + seen.board.token_shown[laid:]
    # A face is NONE, which is lowest, wherever it is not known.
    memories = (seen.secrets[seat].tokens_seen[:] for seat in known)
    return [max(faces) for faces in zip(seen.board.token_shown[:], *memories, strict=True)]


def _score_so_far(
    edition: "GoofyEdition", seen: State, known: Sequence[int], faces: list[int]
) -> Sheet:
    """From public facts and the known seats' own tokens."""
    board, sheet = copy_of(seen.board), Sheet()
    for place, holder in enumerate(board.token_holder[:]):
        if holder in known:
            board.token_shown[place] = faces[place]
    fill_sheet(board, edition.box, sheet)
    return sheet


def _player(edition: "GoofyEdition", seen: State, seat: int, known: bool) -> Json:
    board, player, secrets = seen.board, seen.board.players[seat], seen.secrets[seat]
    character, names = player.character, edition.card_names[player.character]
    return {
        "character": character,
        "space": player.space,
        "concert_seat": None if player.concert_seat == NONE else player.concert_seat,
        "scrapbook": dict(zip(KINDS, player.scrapbook[:], strict=True)),
        "cards": player.cards_held,
        "hand": [card_data(edition, character, card) for card in listed(secrets.hand)]
        if known
        else None,
        "face_down": board.together and not board.waiting >> seat & 1,
        "chosen": card_data(edition, character, secrets.face_down) if known else None,
        "played": card_data(edition, character, player.played),
        "discards": [names[card] for card in listed(player.discards)],
        "kept": [names[card] for card in listed(player.kept)],
    }


def choices(edition: "GoofyEdition", seen: State, seat: int, moves: Sequence[int]) -> list[Json]:
    ways = routes(seen.board, edition.box, seat) if seen.board.prompt == Prompt.MOVE else {}

    def effect(move: int) -> Json:
        if move < MOVE_TO:
            return {"card": card_data(edition, *divmod(move - PLAY, MAX_CARDS))}
        if move < TAKE_TOKEN:
            return {"space": move - MOVE_TO, **route_data(seen, edition, ways[move - MOVE_TO])}
        if move < USE_JOKER:
            return {"token": TOKENS[move - TAKE_TOKEN]}
        return {"colour": COLOURS[move - USE_JOKER]}

    return [{"move": edition.moves[move], **effect(move)} for move in moves]


def route_data(before: State, edition: "GoofyEdition", route: list[int]) -> Json:
    jumped = [space for space in route[1:-1] if occupied(before.board, edition.box, space)]
    return {"route": route, "jumped": jumped}


def text(form: GoofyForm, view: Json) -> str:
    def card(face: Json) -> str:
        return f"{face['number']} {face['colour']}"

    slots = zip(COLOURS, view["slots"], strict=True)
    lines = [
        f"Round {view['round']}" + (f" of {view['last_round']}" if view["last_round"] else ""),
        f"Powerline {view['powerline']}/{form.powerline}, Goofy by {view['goofy']}, "
        f"{view['deck']} cards in the deck",
        "Slots: " + ", ".join(f"{colour} {kind or 'empty'}" for colour, kind in slots),
    ]
    for seat, player in enumerate(view["players"]):
        parts = {
            "scrapbook": [
                f"{count} {kind}" for kind, count in player["scrapbook"].items() if count
            ],
            "tokens": [token or "?" for token in player["tokens"]],
            "played": [card(face) for face in (player["played"], player["chosen"]) if face],
            "hand": [card(face) for face in player["hand"] or ()],
        }
        name, place = (
            form.characters[player["character"]].name,
            form.map.spaces[player["space"]].name,
        )
        lines.append(f"Seat {seat} ({name}) at {place}, {player['score']} points")
        lines += [f"  {label}: {', '.join(items)}" for label, items in parts.items() if items]
    return "\n".join(lines)
