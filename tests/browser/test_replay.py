import json

import pytest
from playwright.sync_api import expect

from daytrip import registry
from tests.browser.positions import FACES, finished


def open_record(visitor, content):
    file = {"name": "game.json", "mimeType": "application/json", "buffer": content}
    visitor.grown_ups().page.set_input_files(".records input", file)


@pytest.mark.parametrize("game", registry.GAMES)
@pytest.mark.long
def test_a_downloaded_record_opens_on_another_device_and_plays_to_its_end(visit, game):
    zoe = visit().resume(finished(game), "human", "steady")
    zoe.button("Watch again").click()
    with zoe.page.expect_download() as download:
        zoe.button("Download the record").click()

    granny = visit().open()
    open_record(granny, download.value.path().read_bytes())
    slider = granny.page.get_by_role("slider")
    granny.button("Step forward").click()
    expect(slider).to_have_value("1")
    granny.button("Step back").click()
    expect(slider).to_have_value("0")
    last = slider.get_attribute("max")
    slider.fill(f"{int(last) - 3}")
    granny.button("Play").click()
    expect(slider).to_have_value(last)


def test_a_replay_shows_every_hand(visit, server):
    zoe = visit()
    zoe.open(f"replay/{server.plant(finished('goofy'), ['human', 'steady'], zoe.key)}")
    expect(zoe.page.locator("[data-card]").first).to_be_attached()
    assert len(set(zoe.page.evaluate(FACES))) == 8


def test_a_turning_point_opens_the_board_at_that_moment(visit, server):
    zoe = visit()
    table_id = server.plant(finished("goofy"), ["human", "steady"], zoe.key)
    zoe.open(f"replay/{table_id}").button("Who was winning?").click()
    expect(zoe.page.locator(".chart-line")).to_have_count(2)
    zoe.page.locator(".moment").first.click()

    step = zoe.device.get(f"/api/tables/{table_id}/chances")["turning_points"][0]["step"]
    frames = zoe.device.get(f"/api/tables/{table_id}/replay")["frames"]
    moment = next(index for index, frame in enumerate(frames) if frame["step"] >= step)
    expect(zoe.page.get_by_role("slider")).to_have_value(str(moment))


def test_a_damaged_record_is_refused_with_the_step_where_it_fails(visit):
    record = json.loads(finished("goofy").record().encode())
    step = next(index for index, (seat, _) in enumerate(record["steps"]) if seat is not None)
    record["steps"][step][1] = "play 99 purple"
    zoe = visit().open()
    open_record(zoe, json.dumps(record).encode())
    refusal = zoe.page.get_by_role("dialog")
    expect(refusal).to_contain_text("This record cannot be opened.")
    expect(refusal).to_contain_text(f"is not possible at step {step + 1}.")
    expect(refusal).to_contain_text("play 99 purple")


def test_a_replay_shows_the_toys_as_they_were_played(visit):
    zoe = visit(speed=1)
    table_id = zoe.device.make("disneyland", "steady", "steady", edition="short")
    zoe.device.join(table_id).wait_for(lambda link: link.table["phase"] == "over")
    frames = zoe.device.get(f"/api/tables/{table_id}/replay")["frames"]
    moment = next(index for index, frame in enumerate(frames) if frame["toys"])
    zoe.open(f"replay/{table_id}").page.get_by_role("slider").fill(str(moment - 1))
    zoe.button("Step forward").click()
    expect(zoe.page.get_by_role("dialog")).to_be_visible()
