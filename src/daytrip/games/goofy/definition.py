"""A Goofy Movie Game, as the engine sees it."""

from importlib.resources import files

from daytrip.engine.definition import Definition
from daytrip.engine.presentation import Presentation
from daytrip.games.goofy.ai import (
    imagination,  # noqa: F401 (they give the engine its operations)
    inference,  # noqa: F401 (they give the engine its operations)
    policy,  # noqa: F401 (they give the engine its operations)
    simulation,  # noqa: F401 (they give the engine its operations)
    strategy,  # noqa: F401 (they give the engine its operations)
)
from daytrip.games.goofy.ai.analysis import analyse
from daytrip.games.goofy.ai.children import FOR_CHILDREN
from daytrip.games.goofy.ai.coach import reasons
from daytrip.games.goofy.edition.form import GoofyForm, problems
from daytrip.games.goofy.edition.packing import GoofyEdition
from daytrip.games.goofy.presentation import deeds, events, schema, view
from daytrip.games.goofy.presentation.observation import Observation
from daytrip.games.goofy.presentation.score_pad import score_pad
from daytrip.games.goofy.presentation.statistics import GoofyStatistics
from daytrip.games.goofy.rules import operations  # noqa: F401 (they give the engine its operations)
from daytrip.games.goofy.rules.state import Ending, State

DEFINITION = Definition(
    name="goofy",
    state=State,
    observation=Observation,
    form=GoofyForm,
    problems=problems,
    pack=GoofyEdition,
    presentation=Presentation(
        view=schema.View,
        event=schema.Event,
        reason=schema.Reason,
        public=view.public,
        add_secrets=view.add_secrets,
        choices=view.choices,
        narrate=events.narrate,
        confide=events.confide,
        deeds=deeds.deeds,
        text=view.text,
    ),
    analyse=analyse,
    reasons=reasons,
    for_children=FOR_CHILDREN,
    statistics=GoofyStatistics,
    folder=files("daytrip.games.goofy.edition") / "shipped",
    house_rules=("extra_round", "open_hands"),
    endings=tuple(ending.name.lower() for ending in Ending),
    score_pad=score_pad,
)
