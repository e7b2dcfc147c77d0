"""Euro Disneyland, as the engine sees it."""

from importlib.resources import files

from daytrip.disneyland import steps, strategy  # noqa: F401 (they give the engine its operations)
from daytrip.disneyland.census import DisneylandCensus
from daytrip.disneyland.coach import reasons
from daytrip.disneyland.edition import DisneylandEdition
from daytrip.disneyland.form import DisneylandForm, problems
from daytrip.disneyland.guide import study
from daytrip.disneyland.observation import Observation
from daytrip.disneyland.state import Ending, State
from daytrip.disneyland.toys import TOYS
from daytrip.engine.title import Title

TITLE = Title(
    name="disneyland",
    state=State,
    observation=Observation,
    form=DisneylandForm,
    problems=problems,
    pack=DisneylandEdition,
    study=study,
    reasons=reasons,
    census=DisneylandCensus,
    folder=files("daytrip.disneyland") / "editions",
    house_rules=("safe_ride", "summon_anyone"),
    endings=tuple(ending.name.lower() for ending in Ending),
    practices=("labyrinth",),
    toys=TOYS,
)
