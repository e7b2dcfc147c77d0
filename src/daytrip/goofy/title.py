"""A Goofy Movie Game, as the engine sees it."""

from importlib.resources import files

from daytrip.engine.title import Title
from daytrip.goofy import imagination, steps, strategy  # noqa: F401 (they give the engine its operations)
from daytrip.goofy.census import GoofyCensus
from daytrip.goofy.coach import reasons
from daytrip.goofy.edition import GoofyEdition
from daytrip.goofy.form import GoofyForm, problems
from daytrip.goofy.guide import study
from daytrip.goofy.observation import Observation
from daytrip.goofy.scorepad import score_pad
from daytrip.goofy.state import Ending, State

TITLE = Title(
    name="goofy",
    state=State,
    observation=Observation,
    form=GoofyForm,
    problems=problems,
    pack=GoofyEdition,
    study=study,
    reasons=reasons,
    census=GoofyCensus,
    folder=files("daytrip.goofy") / "editions",
    house_rules=("extra_round",),
    endings=tuple(ending.name.lower() for ending in Ending),
    score_pad=score_pad,
)
