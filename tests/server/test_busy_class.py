"""Slow work is shared, holds up no other kind, and is dropped when nobody waits for it."""

import asyncio
import json
import pickle
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

from daytrip.server.workers import Threads
from daytrip.tables.host import Job
from daytrip.tables.seating import hashed
from tests.server import positions
from tests.server.devices import Device
from tests.server.in_process import hosted


class Held:
    """Workers whose hints and charts wait to be let go. Portable work goes through pickle."""

    def __init__(self):
        self.go, self.waiting, self.done = asyncio.Event(), 0, []

    async def run(self, job, function, *arguments):
        if job in (Job.HINT, Job.CHART):
            self.waiting += 1
            try:
                await self.go.wait()
            finally:
                self.waiting -= 1
        self.done.append(job)
        if not job.portable:
            return function(*arguments)
        function, arguments = pickle.loads(pickle.dumps((function, arguments)))
        return pickle.loads(pickle.dumps(function(*arguments)))


class Page:
    def __init__(self, api, table_id):
        self.said, self.heard = asyncio.Queue(), []
        self.receive, self.close = self.said.get, lambda code: self.said.put_nowait(None)
        address = f"/api/tables/{table_id}/socket"
        self.task = asyncio.create_task(api.serve_socket(address, hashed("key"), self))

    def send(self, message):
        self.heard.append(json.loads(message))

    def says(self, kind, **fields):
        self.said.put_nowait(json.dumps({"type": kind, "seat": 0, "prompt": 1, **fields}).encode())

    def hints(self):
        return [message for message in self.heard if message["type"] == "hint"]


async def until(holds):
    while not holds():  # noqa: ASYNC110 (`hosted` sets the deadline)
        await asyncio.sleep(0)


async def asking_for_hints(ask, workers, pages):
    made = await ask("POST", "/api/tables", '{"game": "goofy", "seats": ["human", "steady"]}')
    asking = [Page(ask.api, made["id"]) for _ in range(pages)]
    for page in asking:
        page.says("hint")
    await until(lambda: workers.waiting and Job.QUICK_BOT in workers.done)
    return made["id"], asking


def test_a_prompt_has_one_hint_however_many_ask(tmp_path):
    async def scenario():
        async with hosted(tmp_path / "games", "key", workers := Held()) as ask:
            _, (leaving, one, other) = await asking_for_hints(ask, workers, 3)
            leaving.close(1000)
            await leaving.task
            workers.go.set()
            await until(lambda: one.hints() and other.hints())
            one.says("hint")
            await until(lambda: len(one.hints()) == 2)
            assert one.hints() == other.hints() * 2
            assert (workers.done.count(Job.HINT), leaving.hints()) == (1, [])

    asyncio.run(scenario())


@pytest.mark.parametrize("why", ["moved", "left", "deleted"])
def test_a_hint_that_nobody_waits_for_is_dropped(tmp_path, why):
    async def scenario():
        async with hosted(tmp_path / "games", "key", workers := Held()) as ask:
            table_id, (page,) = await asking_for_hints(ask, workers, 1)
            if why == "moved":
                page.says("move", move=page.heard[0]["seats"][0]["view"]["legal"][0])
            elif why == "left":
                page.close(1000)
            else:
                await ask("DELETE", f"/api/tables/{table_id}")
            await until(lambda: not workers.waiting)
            assert Job.HINT not in workers.done

    asyncio.run(scenario())


def test_a_chart_is_dropped_when_the_last_page_gives_up(tmp_path):
    record = positions.at("goofy", "move").record().encode().decode()

    async def scenario():
        async with hosted(tmp_path / "games", "key", workers := Held()) as ask:
            asking = [asyncio.create_task(ask("POST", "/api/chances", record)) for _ in range(2)]
            await until(lambda: workers.waiting)
            for left, request in enumerate(asking):
                assert workers.waiting == 1, left
                request.cancel()
                await asyncio.wait([request])
            await until(lambda: not workers.waiting)
            assert workers.done == []

    asyncio.run(scenario())


def test_the_servers_threads_keep_each_kind_apart_and_skip_what_is_cancelled():
    async def scenario():
        threads, enough, ran = Threads(), threading.Event(), []
        slow = [Job.EXPERT, Job.HINT, Job.CHART, Job.FILE] * 30
        busy = [asyncio.create_task(threads.run(job, enough.wait, 60)) for job in slow]
        unwanted = asyncio.create_task(threads.run(Job.CHART, ran.append, "unwanted"))
        await threads.run(Job.QUICK_BOT, ran.append, "quick")
        unwanted.cancel()
        enough.set()
        assert all(await asyncio.gather(*busy))
        assert ran == ["quick"]

    asyncio.run(scenario())


def test_a_class_behind_one_address_opens_its_records_at_once(server):
    # Sent as a proxy on loopback would send it. Nothing connects to this address.
    pupil = Device(server, x_forwarded_for="203.0.113.9")
    record = positions.at("goofy", "over").record().encode()
    with ThreadPoolExecutor(90) as pupils:
        files = (record + b" " * number for number in range(90))
        answers = pupils.map(lambda file: pupil.ask("POST", "/api/replays", content=file), files)
    assert {answer.status_code for answer in answers} == {200}
