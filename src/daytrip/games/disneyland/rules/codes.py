"""The numbers of moves and outcomes, which are the same in every edition."""

from daytrip.engine.backend import compiled
from daytrip.engine.state import MAX_PLAYERS
from daytrip.games.disneyland.rules.box import CENTRE, LAYOUT_COUNT, MAX_SPACES
from daytrip.games.disneyland.rules.journeys import JOURNEYS, PIPS

# A move's code is one of these, plus a journey, a seat, a space, a layout or a circle.
TRAVEL = 0
SUMMON = TRAVEL + len(JOURNEYS)
FLY_TO = SUMMON + MAX_PLAYERS
STAY = FLY_TO + MAX_SPACES
TRY = STAY + 1
PASS = TRY + 1
LAY = PASS + 1
GO_TO = LAY + LAYOUT_COUNT
GIVE_UP = GO_TO + CENTRE + 1

OUTCOMES = (
    *(f"roll {pips}" for pips in range(1, PIPS + 1)),
    *("door", "dragon", "trolley", "shovel", "rubble", "won", "lost"),
)
DOOR, DRAGON, TROLLEY, SHOVEL, RUBBLE, WON, LOST = range(PIPS, len(OUTCOMES))


@compiled
def pips_of(outcome: int) -> int:
    return outcome + 1
