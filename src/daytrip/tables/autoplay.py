"""All that a table does without being asked: bots' moves, their toys, and the helping hand."""

import asyncio
from collections.abc import Callable, Mapping
from functools import partial
from secrets import randbits

from daytrip import bots
from daytrip.bots import LEVELS, Bot
from daytrip.engine.errors import IllegalMove
from daytrip.engine.game import View
from daytrip.engine.record import Step
from daytrip.engine.toy import Recording
from daytrip.tables import limits, store, tasks
from daytrip.tables.host import Job
from daytrip.tables.refusal import Refusal, log
from daytrip.tables.replies import Error
from daytrip.tables.seating import STAND_IN
from daytrip.tables.table import Table
from daytrip.tables.table_toys import decide_toy

OwnBots = Mapping[str, Callable[[], Bot]]
"""Makers of the host's own bots, by name. They come from the command line alone."""


def choose(level: str, view: View) -> str:
    return bots.bot(level, randbits(63)).choose(view)


class Autoplay:
    def __init__(self, own_bots: OwnBots) -> None:
        self._own_bots = own_bots
        self.bots = (*LEVELS, *own_bots)

    def bots_for(self, game: str) -> tuple[str, ...]:
        """Without any of the host's own that `plays` another game."""
        makers = self._own_bots
        return tuple(
            bot for bot in self.bots if getattr(makers.get(bot), "plays", None) in (None, game)
        )

    def wake(self, table: Table) -> None:
        """Have the table do whatever it now can. Call this after anything that may change that."""
        if table.autoplay is None and _next_seat(table) is not None:
            table.autoplay = tasks.start(self._run(table))

    async def _run(self, table: Table) -> None:
        try:
            while (seat := _next_seat(table)) is not None:
                try:
                    await self._act_for(table, seat)
                except Refusal as refusal:  # it could not be stored
                    if refusal.code == "daily_limit":  # too long to wait: the next visit wakes it
                        table.tell_all(Error(**refusal.as_dict()))
                        return
                    await asyncio.sleep(limits.RETRY_SECONDS)
        finally:
            table.autoplay = None

    async def _act_for(self, table: Table, seat: int) -> None:
        """Think with the table unlocked, then act only if the question still stands."""
        question = _question(table, seat)
        if _unattended(table):
            await asyncio.sleep(limits.UNATTENDED_PAUSE_SECONDS)
            if _next_seat(table) != seat or _question(table, seat) != question:
                return
        thinking = table.work_while(
            lambda: _question(table, seat) == question, self._think(table, seat)
        )
        await asyncio.wait([thinking])
        async with table.lock:
            if thinking.cancelled() or _question(table, seat) != question:
                return
            if table.playing.toy and table.seating.seats[seat].plays_toys:
                await _hand_back_toy(table)
            else:
                step, recording = thinking.result()
                await table.advance(table.playing.after(step), recording=recording)

    async def _think(self, table: Table, seat: int) -> tuple[Step, Recording | None]:
        chance, bot = table.playing.toy, table.seating.seats[seat].bot
        if chance:
            return await decide_toy(table, chance, by_bot=bot is not None)
        return (
            seat,
            table.playing.scripted or await self._move(table, seat, bot or STAND_IN),
        ), None

    async def _move(self, table: Table, seat: int, bot: str) -> str:
        view = table.playing.game.view(seat)
        if bot in self._own_bots:
            try:
                return await self._own_move(table, seat, bot, view)
            except (Exception, SystemExit) as error:
                log.warning("%s: %s failed, so %s moves", table, bot, STAND_IN, exc_info=error)
                # The error's own words could give the bot's hand away: they are for the host.
                failure = Refusal("bot_failed", detail=f"{bot} failed, so {STAND_IN} moved for it.")
                table.tell_all(Error(**failure.as_dict()))
        level = bot if bot in LEVELS else STAND_IN
        job = Job.EXPERT if level == "expert" else Job.QUICK_BOT
        return await table.workers.run(job, choose, level, view)

    async def _own_move(self, table: Table, seat: int, name: str, view: View) -> str:
        run = partial(table.workers.run, Job.OWN_BOT)
        # Taken out meanwhile, so that a bot that fails or hangs is not asked again.
        bot: Bot = (
            table.own_bots.pop(seat) if seat in table.own_bots else await run(self._own_bots[name])
        )
        move = await run(bot.choose, view)
        if move not in view.legal:
            raise IllegalMove(f"{name} chose {move!r}, which is not one of {view.legal}.")
        table.own_bots[seat] = bot
        return move


def _question(table: Table, seat: int) -> object:
    held = table.seating.seats[seat]
    return table.playing.prompts[seat], held.bot, held.plays_toys, table.toy and table.toy.kept


def _unattended(table: Table) -> bool:
    """Whether bots stand in for every person, and could finish before anyone is back."""
    seats = table.seating.seats
    return all(seat.bot for seat in seats) and any(seat.stand_in for seat in seats)


def _next_seat(table: Table) -> int | None:
    play = table.play
    if play is None or table.closed or play.rev >= limits.UPDATES_IN_A_GAME:
        return None
    for number in play.asked:
        seat = table.seating.seats[number]
        if seat.bot:
            return None if _unattended(table) and not table.connections else number
        if play.toy and not (seat.plays_toys and table.toy):
            return number
    return None


async def _hand_back_toy(table: Table) -> None:
    """Set up the toy for a person who has taken over just as a bot was about to play it."""
    if run := await table.set_up_toy(table.playing):
        await table.write([store.toy_left(table.id, run.kept)])
        table.toy = run
        table.tell_position(table.connections)
