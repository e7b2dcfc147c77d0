"""Who is in decides the edition, the bots, the head starts and the help. All is fixed at the start.

A seating's and a seat's `auto` name what is left to be decided here. A child's past results are one
number, their `shortfall`: how many wins they are short of a fair share, or below 0, ahead of it.
"""

from collections.abc import Sequence
from math import log
from statistics import fmean

from msgspec.structs import replace

from daytrip.bots.shortlist import shortlist
from daytrip.engine.children import Need
from daytrip.engine.definition import Definition
from daytrip.engine.game import View
from daytrip.engine.presentation import ViewData
from daytrip.engine.state import MAX_PLAYERS
from daytrip.tables.messages import MAX_SHORTFALL
from daytrip.tables.play import Play
from daytrip.tables.replies import Offered
from daytrip.tables.seating import OPEN_HANDS, STAND_IN, Seat, Seating

STRENGTH = {"random": -3.0, "gentle": -2.0, "sharp": 1.0, "expert": 1.5}
"""What a bot's level is worth beside `steady` or a person, in wins of shortfall."""
WINS_A_LOG_ODDS = 1.25
# The shortfalls at which a child's help changes
EXPERT_BOTS, EVERY_MOVE, EASIER_TOYS, GENTLE_BOTS = -3.0, -1.5, 1.0, 2.0


def edition_for(seating: Seating, definition: Definition) -> str:
    return definition.for_children.edition if seating.fair_play else definition.editions[0]


def arrange(seating: Seating, definition: Definition, edition: str | None) -> None:
    """Decide all that is `auto`. `edition` is a shipped edition's name, or None for an owner's."""
    if "bots" in seating.auto:
        _seat_bots(seating)
    children = [seat for seat in seating.seats if seat.is_child]
    _choose_levels(seating, children)
    small_edition = edition in definition.editions[1:]
    for seat in seating.seats:
        helped = seating.fair_play and seat.is_child
        little = seat.age == "little"
        if "head_start" in seat.auto:
            need = Need(
                little,
                _wins_needed(seating, seat),
                len(seating.seats),
                len(children),
                small_edition,
            )
            seat.head_start = definition.for_children.head_start(need) if helped else 0
        if "help" in seat.auto and seat.age:
            easier = helped and definition.toys and (little or seat.shortfall >= EASIER_TOYS)
            seat.help = "easy" if easier else "none"
    if "first" in seating.auto:  # the youngest, by the book
        youngest = min(children, key=lambda seat: seat.age != "little", default=seating.seats[0])
        seating.first = seating.seats.index(youngest)
    if OPEN_HANDS in seating.auto and OPEN_HANDS in definition.house_rules:
        others = tuple(rule for rule in seating.house_rules if rule != OPEN_HANDS)
        seating.house_rules = (*others, OPEN_HANDS) if _little_one_shares(seating) else others


def _seat_bots(seating: Seating) -> None:
    """A grown-up alone has two bots. A child alone has one, so that every other turn is theirs."""
    people = seating.people
    wanted = 0 if len(people) > 1 else 1 if people and people[0].is_child else 2
    bots = [seat for seat in seating.seats if not seat.is_person][:wanted]
    starter = seating.seats[seating.first] if seating.first < len(seating.seats) else None
    seating.seats = [*people, *bots]
    while len(seating.seats) < min(len(people) + wanted, MAX_PLAYERS):
        seating.seats.append(Seat(STAND_IN, seating.free_character, auto=frozenset({"player"})))
    seating.first = seating.seats.index(starter) if starter in seating.seats else 0


def _choose_levels(seating: Seating, children: Sequence[Seat]) -> None:
    bots = [seat for seat in seating.seats if not seat.is_person and "player" in seat.auto]
    shortfall = max((child.shortfall for child in children), default=0) if seating.fair_play else 0
    for bot in bots:
        bot.player = (
            "gentle"
            if shortfall >= GENTLE_BOTS
            else "expert"
            if shortfall <= EXPERT_BOTS
            else STAND_IN
        )
    if len(bots) > 1 and not seating.fair_play:
        bots[0].player = "gentle"


def _little_one_shares(seating: Seating) -> bool:
    little = (seat for seat in seating.people if seat.age == "little")
    return seating.fair_play and any(len(seating.held_by(seat.device)) > 1 for seat in little)


def fair_share(seating: Seating) -> float:
    """Of the wins. Alone among bots, however many, a child is due every other game."""
    return 1 / 2 if len(seating.people) == 1 else 1 / len(seating.seats)


def _wins_needed(seating: Seating, child: Seat) -> float:
    rivals, share = [seat for seat in seating.seats if seat is not child], fair_share(seating)
    crowd = WINS_A_LOG_ODDS * log(len(rivals) * share / (1 - share))
    return child.shortfall + crowd + fmean(STRENGTH.get(rival.player, 0) for rival in rivals)


def shortfall_after(seating: Seating, number: int, winners: Sequence[int]) -> float:
    """A game counts only if it had fair play, and the child played it to the end."""
    seat = seating.seats[number]
    real = not (seating.practice or seating.lesson)
    if not (winners and real and seating.fair_play and seat.is_child) or seat.stand_in:
        return seat.shortfall
    shortfall = seat.shortfall + fair_share(seating) - (number in winners) / len(winners)
    return round(min(max(shortfall, -MAX_SHORTFALL), MAX_SHORTFALL), 2)


def count_result(seating: Seating, winners: Sequence[int]) -> None:
    """For the same people's next game, in which it is the next seat's turn to start."""
    for number, seat in enumerate(seating.seats):
        seat.shortfall = shortfall_after(seating, number, winners)
    seating.auto -= {"first"}


def offered_to(seating: Seating, number: int) -> Offered:
    seat = seating.seats[number]
    if seating.lesson:
        return "few"
    if not (seating.fair_play and seat.is_child):
        return "all"
    if seat.age == "little":
        return "few"
    return "sensible" if seat.shortfall > EVERY_MOVE else "all"


def moves_offered(seating: Seating, view: View) -> Sequence[str]:
    """The legal moves that a person is shown. The table takes any other legal move too."""
    if view.seat is None or not view.legal or (offered := offered_to(seating, view.seat)) == "all":
        return view.legal
    return shortlist(view, few=offered == "few")


def shown(seating: Seating, play: Play, seat: int, public: ViewData | None) -> ViewData:
    """A seat's view, with only the moves that it is offered."""
    data = play.game.view_data(seat, public)
    offered: Sequence[str]
    if play.scripted:
        data = replace(data, can_take_back=False)
        offered = [play.scripted] if seat in play.asked else []
    elif offered_to(seating, seat) == "all" or not data.legal:
        return data
    else:
        offered = moves_offered(seating, play.game.view(seat))
    choices = [choice for choice in data.choices if choice.move in offered]
    return replace(data, legal=[choice.move for choice in choices], choices=choices)
