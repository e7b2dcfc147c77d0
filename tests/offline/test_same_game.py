import json
from pathlib import Path

from hypothesis import given, settings

from daytrip import registry
from tests.engine import transcript
from tests.engine.generated_editions import disneyland_editions, goofy_editions


def test_webassembly_takes_the_same_steps_and_its_bots_the_same_moves(tablets):
    editions = [definition.edition().data for definition in registry.GAMES.values()]

    @settings(max_examples=3)
    @given(goofy_editions(), disneyland_editions())
    def generate(goofy, disneyland):
        editions.extend([goofy, disneyland])

    generate()
    asked = {"editions": editions, "seeds": [0, 1], "search": True}
    source = Path(transcript.__file__).read_text("utf-8")
    source += f"\nresult = transcript(**json.loads({json.dumps(asked)!r}))"
    assert json.loads(tablets().python(source)) == json.loads(transcript.transcript(**asked))
