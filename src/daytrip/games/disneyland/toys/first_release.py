"""Read stored recordings, and what release 1.0 stored of its different toys."""

from typing import Any

import msgspec
from msgspec.structs import replace

from daytrip.engine.toy import Recording
from daytrip.games.disneyland.toys.scenes import AnyScene
from daytrip.games.disneyland.toys.ships import VOYAGES

GALLEON = msgspec.to_builtins(VOYAGES[0].ship)
"""She has a ledge wherever that release's ship had a perch."""


def read_recording(stored: object) -> Recording:
    recording = msgspec.convert(stored, Recording)
    scene = msgspec.convert(recording.scene, dict[str, Any])
    if "kind" not in scene:
        scene = _scene(recording, scene)
    return replace(recording, scene=msgspec.convert(scene, AnyScene))


def _scene(recording: Recording, old: dict[str, Any]) -> dict[str, Any]:
    """Its scenes had no kind, and kept no more of the ending than the outcome."""
    last = recording.frames[-1] if recording.frames else []
    ending = {
        "outcome": recording.outcome,
        "cause": recording.outcome if last else "gave_up",
        "moment": last[0] - 500 if last else 0,
    }
    kind = recording.toy if recording.toy in ("galleon", "orbitron") else "pegboard"
    aboard = list(range(len(last[2:]) // 3))
    ship = {"ship": GALLEON, "held": None, "loaded": aboard, "berths": [], "stars": (7.5, 10)}
    return {**old, **(ship if kind == "galleon" else {}), "kind": kind, "ending": ending}


def cargo(snapshot: dict[str, Any]) -> dict[str, Any]:
    """Its galleon took the chests in their order. She keeps her keel, to stand as she stood."""
    if "chests" not in snapshot or "loaded" in snapshot:
        return snapshot
    loaded, keel = list(range(len(snapshot["chests"]))), 105 if snapshot["easy"] else 72
    return {**snapshot, "loaded": loaded, "keel": keel}
