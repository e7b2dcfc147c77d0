"""A toy at a table: what a try has shown is on disk first, so nothing grants a second go."""

from collections.abc import Callable
from functools import partial

from daytrip.engine.game import Chance
from daytrip.engine.record import Step
from daytrip.engine.toy import Motion, Recording, Try
from daytrip.tables import store
from daytrip.tables.host import Job
from daytrip.tables.refusal import Refusal
from daytrip.tables.table import Table
from daytrip.tables.toy_run import OFF_SCRIPT, Kept, ToyRun


def _run_of(table: Table, seat: int) -> ToyRun:
    run = table.toy
    if run is None or run.seat != seat or not table.seating.seats[seat].plays_toys:
        raise Refusal("bad_toy_input", detail="That seat is not playing a toy.")
    return run


async def work_toy(table: Table, seat: int, sent: object, wake: Callable[[Table], None]) -> None:
    """A try that runs by the clock can end with no message from anybody, so it calls `wake`."""
    run = _run_of(table, seat)
    await _show(table, run, await run.act(sent, table.workers))
    run.keep_time(partial(_beat, table, run, wake))


async def lend_a_hand(table: Table, seat: int) -> None:
    if table.seating.lesson:
        raise Refusal("not_allowed")
    step, recording = await decide_toy(table, _run_of(table, seat).chance, by_bot=False)
    await table.advance(table.playing.after(step), recording=recording)


async def decide_toy(
    table: Table, chance: Chance, *, by_bot: bool
) -> tuple[Step, Recording | None]:
    """A try that no person finishes goes on from what was stored, so that it is no second go."""
    attempt = await table.workers.run(Job.PHYSICS, _played_out, table, chance, by_bot)
    return (None, attempt.outcome or ""), attempt.recording()


def _played_out(table: Table, chance: Chance, by_bot: bool) -> Try:
    definition, scripted = table.edition.definition, table.playing.scripted
    run = table.toy or ToyRun.start(definition, chance, "none")
    while True:
        attempt = run.as_kept()
        if not by_bot:
            attempt.lend_a_hand()
        attempt.play_out()
        if scripted in (None, attempt.outcome):
            return attempt


async def _beat(table: Table, run: ToyRun, wake: Callable[[Table], None], ticks: int) -> None:
    async with table.lock:
        seat = table.seating.seats[run.seat]
        if table.toy is not run:
            run.attempt.pause()
            return
        attended = seat.plays_toys and table.present(seat.device)
        try:
            await _show(table, run, run.tick(ticks) if attended else run.attempt.pause())
        except Refusal as refusal:
            for connection in table.connections:
                if connection.device == seat.device:
                    connection.refuse(refusal)
    wake(table)


async def _show(table: Table, run: ToyRun, motion: Motion) -> None:
    attempt = run.attempt
    try:
        if run.off_script:
            raise Refusal("bad_toy_input", detail=OFF_SCRIPT)
        if attempt.outcome:
            play = table.playing.after((None, attempt.outcome))
            await table.advance(play, recording=attempt.recording(), watched=motion)
            return
        if motion.store:
            kept = Kept(run.kept.help, attempt.snapshot())
            await table.write([store.toy_left(table.id, kept)])
            run.kept = kept
    except Refusal:
        run.attempt = run.as_kept()
        table.tell_all(run.message(Motion(store=True)))
        raise
    if motion.frames or motion.store:
        table.tell_all(run.message(motion))
