"""Euro Disneyland, as the engine sees it."""

from importlib.resources import files

from daytrip.engine.definition import Definition
from daytrip.engine.presentation import Presentation
from daytrip.games.disneyland import toy_box
from daytrip.games.disneyland.ai import imagination, strategy  # noqa: F401 (they give the engine its operations)
from daytrip.games.disneyland.ai.analysis import analyse, solve
from daytrip.games.disneyland.ai.children import FOR_CHILDREN
from daytrip.games.disneyland.ai.coach import reasons
from daytrip.games.disneyland.edition import levels
from daytrip.games.disneyland.edition.form import DisneylandForm, problems
from daytrip.games.disneyland.edition.packing import PRACTICES, DisneylandEdition
from daytrip.games.disneyland.presentation import deeds, events, schema, view
from daytrip.games.disneyland.presentation.observation import Observation
from daytrip.games.disneyland.presentation.statistics import DisneylandStatistics
from daytrip.games.disneyland.rules import operations  # noqa: F401 (they give the engine its operations)
from daytrip.games.disneyland.rules.state import Ending, State
from daytrip.games.disneyland.toys import TOYS

DEFINITION = Definition(
    name="disneyland",
    state=State,
    observation=Observation,
    form=DisneylandForm,
    problems=problems,
    pack=DisneylandEdition,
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
    solve=solve,
    reasons=reasons,
    for_children=FOR_CHILDREN,
    statistics=DisneylandStatistics,
    folder=files("daytrip.games.disneyland.edition") / "shipped",
    house_rules=("safe_ride", "summon_anyone"),
    endings=tuple(ending.name.lower() for ending in Ending),
    practices=dict.fromkeys(PRACTICES, levels.only_as_it_is) | {"labyrinth": levels.edition_at},
    toys=TOYS,
    toy_box=toy_box,
)
