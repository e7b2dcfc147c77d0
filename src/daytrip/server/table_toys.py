"""A toy at a table: what a try has shown is on disk first, so nothing grants a second go."""

from functools import partial

from daytrip.engine.toy import Motion
from daytrip.server import store
from daytrip.server.refusal import Refusal
from daytrip.server.table import Table
from daytrip.server.toy_run import Kept, ToyRun


async def work_toy(table: Table, seat: int, sent: object) -> None:
    run = table.toy
    if run is None or run.seat != seat or not table.seating.seats[seat].plays_toys:
        raise Refusal("bad_toy_input", detail="That seat is not playing a toy.")
    await _show(table, run, await run.act(sent, table.background))
    run.keep_time(partial(_beat, table, run), table.background)


async def _beat(table: Table, run: ToyRun, ticks: int) -> None:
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


async def _show(table: Table, run: ToyRun, motion: Motion) -> None:
    attempt = run.attempt
    try:
        if attempt.outcome:
            play = table.playing.after((None, attempt.outcome))
            await table.advance(play, recording=attempt.recording(), watched=motion)
            return
        if motion.store:
            kept = Kept(run.kept.help, attempt.snapshot(), begun=True)
            await table.write([store.toy_left(table.id, kept)])
            run.kept = kept
    except Refusal:
        run.attempt = run.as_kept()
        table.tell_all(run.message(Motion(store=True)))
        raise
    if motion.frames or motion.store:
        table.tell_all(run.message(motion))
