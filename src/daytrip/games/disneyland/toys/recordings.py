"""Read a stored recording, whichever release made it."""

from typing import Any

import msgspec
from msgspec.structs import replace

from daytrip.engine.toy import Recording
from daytrip.games.disneyland.toys.scenes import AnyScene


def read_recording(stored: object) -> Recording:
    recording = msgspec.convert(stored, Recording)
    scene = msgspec.convert(recording.scene, dict[str, Any])
    if "kind" not in scene:
        scene = _from_first_release(recording, scene)
    return replace(recording, scene=msgspec.convert(scene, AnyScene))


def _from_first_release(recording: Recording, scene: dict[str, Any]) -> dict[str, Any]:
    """Its scenes had no kind, and kept no more of the ending than the outcome."""
    last = recording.frames[-1] if recording.frames else []
    ending = {
        "outcome": recording.outcome,
        "cause": recording.outcome if last else "gave_up",
        "moment": last[0] - 500 if last else 0,
    }
    return {**scene, "kind": recording.toy.removesuffix("_top"), "ending": ending}
