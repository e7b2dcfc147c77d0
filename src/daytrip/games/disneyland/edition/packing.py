"""A checked edition: its components packed for the rules, and its opening position."""

from daytrip.engine.definition import Definition, Edition, Occasion, Setup
from daytrip.engine.sets import only_if, size
from daytrip.engine.state import MAX_PLAYERS, NONE
from daytrip.games.disneyland.edition.form import DisneylandForm
from daytrip.games.disneyland.edition.maze import Maze
from daytrip.games.disneyland.rules.box import (
    ALL_SOUVENIRS,
    BAG,
    BALLOONS,
    BOTTLES,
    CORNERS,
    EARS,
    LAYOUTS,
    MAX_SPACES,
    SIZES,
    TEDDY,
    TICKETS,
    Box,
    SpaceKind,
)
from daytrip.games.disneyland.rules.codes import OUTCOMES
from daytrip.games.disneyland.rules.journeys import JOURNEYS
from daytrip.games.disneyland.rules.operations import die_is_next, marble_is_next
from daytrip.games.disneyland.rules.state import (
    Board,
    Prompt,
    State,
    Where,
    ask,
    leave_to_chance,
    next_seat,
)

PRACTICES = {
    "labyrinth": (BALLOONS, Prompt.LAY_BOTTLES),
    "castle": (NONE, Prompt.RAMP),
    "mountain": (BAG, Prompt.MOUNTAIN),
    "mountain_top": (BAG, Prompt.MOUNTAIN_TOP),
    "galleon": (EARS, Prompt.GALLEON),
    "orbitron": (TEDDY, Prompt.CONTACTS),
}
"""Each toy as a game by itself: the souvenir that it wins, and its first step."""


class DisneylandEdition(Edition):
    form: DisneylandForm
    box: Box
    outcomes = OUTCOMES

    def __init__(self, definition: Definition, form: DisneylandForm) -> None:
        self.maze = Maze(form.labyrinth.maze)
        super().__init__(definition, form.tidied())
        self.box = _pack(form, self.maze)
        self.moves = (
            *map(str, JOURNEYS),
            *(f"summon seat {seat}" for seat in range(MAX_PLAYERS)),
            *(f"fly to {space}" if space < self.box.loop else "" for space in range(MAX_SPACES)),
            *("stay", "try", "pass"),
            *("lay " + " ".join(SIZES[size] for size in layout) for layout in LAYOUTS),
            *(f"go to bottle {circle}" for circle in range(BOTTLES)),
            *("go to the centre", "give up"),
        )

    def set_up(self, setup: Setup) -> State:
        game = State()
        board = game.board
        board.player_count, board.round = setup.players, 1
        board.mover = board.first = setup.first
        board.rider, board.prompt = NONE, Prompt.ROLL
        board.safe_ride = "safe_ride" in setup.house_rules
        board.summon_anyone = "summon_anyone" in setup.house_rules
        for seat in range(setup.players):
            board.players[seat].character = setup.character(seat)
            board.second_tries[seat] = setup.head_start(seat)
        board.head_starts = any(board.second_tries)
        if setup.practice:
            _set_up_practice(board, self.box, setup.practice)
        return game

    def occasion(self, game: State) -> Occasion:
        prompt = Prompt(game.board.prompt)
        name = prompt.name.lower()
        toy = None if die_is_next(prompt) else "castle" if marble_is_next(prompt) else name
        contacts = game.board.roll if prompt == Prompt.ORBITRON else 0
        return Occasion(name, game.board.mover, toy, contacts)


def _set_up_practice(board: Board, box: Box, toy: str) -> None:
    """The mover stands at a toy, with the souvenirs that it takes to play it."""
    player, (souvenir, prompt) = board.players[board.mover], PRACTICES[toy]
    if souvenir == NONE:
        player.space, player.where, player.souvenirs = box.tinker_bell, Where.RAMP, ALL_SOUVENIRS
    else:
        player.space, player.souvenirs = box.corners[souvenir], only_if(souvenir != BAG, BAG)
    board.practice, board.points[board.mover] = True, size(player.souvenirs)
    if prompt == Prompt.LAY_BOTTLES:
        ask(board, next_seat(board), prompt)
    else:
        leave_to_chance(board, prompt)


def _pack(form: DisneylandForm, maze: Maze) -> Box:
    def tickets(share: float) -> int:
        return round(share * TICKETS)

    box, odds = Box(), form.odds
    box.loop = len(form.park.spaces)
    for number, (space, drawn) in enumerate(zip(box.spaces, form.park.spaces, strict=False)):
        kind = SpaceKind[drawn.kind.upper()]
        space.kind, space.souvenir = kind, CORNERS.get(kind, NONE)
        if kind in CORNERS:
            box.corners[space.souvenir] = number
        elif kind == SpaceKind.TINKER_BELL:
            box.tinker_bell = number
    box.odds.castle, box.odds.galleon = tickets(odds.castle), tickets(odds.galleon)
    box.odds.orbitron[:] = [tickets(share) for share in odds.orbitron]
    for packed, chutes in (
        (box.odds.mountain, odds.mountain),
        (box.odds.mountain_top, odds.mountain_top),
    ):
        packed.trolley, packed.shovel = tickets(chutes.trolley), tickets(chutes.shovel)
    box.maze[:] = list(maze.next_stops.values())
    return box
