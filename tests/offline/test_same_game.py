import json
from itertools import product
from pathlib import Path

from hypothesis import given, settings

from daytrip import registry
from tests.engine import transcript
from tests.engine.generated_editions import disneyland_editions, goofy_editions
from tests.processors.plain import asked_of, in_plain_python


def in_webassembly(tablet, asked):
    source = Path(transcript.__file__).read_text("utf-8")
    source += f"\nresult = transcript(json.loads({json.dumps(asked)!r}))"
    return json.loads(tablet.python(source))


def test_webassembly_gives_what_plain_python_gives(tablets):
    asked = asked_of("rules", "search")
    assert in_webassembly(tablets(), asked) == in_plain_python(asked)


def test_webassembly_searches_and_coaches_as_native_code_does(tablets):
    editions = [definition.edition().data for definition in registry.GAMES.values()]

    @settings(max_examples=3)
    @given(goofy_editions(), disneyland_editions())
    def generate(goofy, disneyland):
        editions.extend([goofy, disneyland])

    generate()
    asked = list(product(("rules", "coaching"), editions, (0, 1)))
    assert in_webassembly(tablets(), asked) == json.loads(transcript.transcript(asked))
