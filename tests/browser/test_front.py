"""The front page and setting up a game."""

from importlib.resources import files

import pytest
from playwright.sync_api import expect

from daytrip import registry
from tests.browser.positions import finished
from tests.browser.visitor import AXE, PHONE
from tests.server.positions import at

MARKUP = "<b>Zoë</b> 🎈"


def shipped(game, edition):
    return (files(f"daytrip.games.{game}.edition") / "shipped" / f"{edition}.toml").read_bytes()


def upload(visitor, content):
    file = {"name": "mine.toml", "mimeType": "text/plain", "buffer": content}
    visitor.page.set_input_files("input[type=file]", file)


def only_table(visitor):
    [listed] = visitor.device.get("/api/tables")["tables"]
    return visitor.device.get(f"/api/tables/{listed['id']}")["table"]


@pytest.mark.parametrize("game", registry.GAMES)
def test_a_game_against_bots_is_two_taps_from_the_front_page(visit, game):
    zoe = visit(size=PHONE, touch=True).open()
    zoe.page.tap(f'.button[href="#/new/{game}"]')
    zoe.button("Start").tap()
    zoe.move()
    table = only_table(zoe)
    assert (table["game"], table["phase"]) == (game, "playing")
    assert [seat["player"] for seat in table["seats"]] == ["human", "gentle", "steady"]


def test_every_choice_made_in_the_set_up_reaches_the_table(visit):
    zoe = visit().open("new/disneyland").more()
    page = zoe.page
    zoe.button("Remove the yellow crown seat").click()
    zoe.button("A bot").click()
    expect(page.locator("#player-2")).to_have_value("steady")
    page.fill("#name-0", "Zoë")
    page.select_option("#help-0", "hand")
    page.select_option("#player-2", "human")
    page.check("#first-2")
    page.check("#rule-safe_ride")
    page.uncheck("#hints")
    zoe.button("Start").click()
    zoe.wait_to_be_asked()

    table = only_table(zoe)
    assert [seat["player"] for seat in table["seats"]] == ["human", "steady", "human"]
    assert (table["seats"][0]["name"], table["seats"][0]["help"]) == ("Zoë", "hand")
    assert (table["first"], table["house_rules"], table["hints"]) == (2, ["safe_ride"], False)
    expect(zoe.button("Hint")).to_be_hidden()


def test_taking_a_character_that_is_in_use_swaps_it(visit):
    zoe = visit().open("new/goofy").more()
    zoe.button("Max: change character").click()
    expect(zoe.page.locator(".seat-name")).to_contain_text(["Roxanne", "Max", "P.J."])


def test_markup_in_a_name_stays_text_on_every_screen(visit):
    zoe = visit().start("goofy", {"player": "human", "name": MARKUP}, "human", edition="short")
    expect(zoe.page.locator(".hand-over h2")).to_contain_text(MARKUP)
    zoe.move()
    zoe.move()
    for opener in ("Log", "Players"):
        zoe.button("Menu").click()
        zoe.page.locator(".sheet").get_by_role("button", name=opener).click()
        expect(zoe.page.locator(".sheet[open]")).to_contain_text(MARKUP)
        zoe.button("Close").click()
    expect(zoe.page.locator(".board")).to_contain_text(MARKUP)
    expect(zoe.open().page.locator(".saved")).to_contain_text(MARKUP)


def test_a_saved_game_is_resumed_where_it_stood_or_deleted(visit):
    zoe = visit().resume(at("goofy", "move"), "steady", "human")
    zoe.wait_to_be_asked()
    question, rev = zoe.prompt.inner_text(), zoe.rev
    zoe.button("Front page").click()
    zoe.button("Go on").click()
    expect(zoe.prompt).to_have_text(question, use_inner_text=True)
    assert zoe.rev == rev

    zoe.button("Front page").click()
    zoe.button("Delete").click()
    for words in ("A Goofy Movie Game", "Coast to coast", "Roxanne", "Steady bot", "Round 1"):
        expect(zoe.page.locator(".sheet[open]")).to_contain_text(words)
    zoe.double_tap(zoe.page.locator(".sheet").get_by_role("button", name="Delete"))
    expect(zoe.page.locator(".saved, .latest, .notice")).to_have_count(0)
    assert zoe.device.get("/api/tables") == {"tables": []}


def test_a_finished_game_is_played_again_from_the_list(visit, server):
    zoe = visit(size=PHONE)
    server.plant(finished("goofy"), ["human", "steady"], zoe.key)
    zoe.open().page.evaluate(AXE.read_text(encoding="utf-8"))
    zoe.button("Play again").scroll_into_view_if_needed()
    assert zoe.page.evaluate("axe.run({ runOnly: ['skip-link'] })")["violations"] == []
    zoe.double_tap(zoe.button("Play again"))
    zoe.wait_to_be_asked()
    phases = [table["phase"] for table in zoe.device.get("/api/tables")["tables"]]
    assert phases == ["playing", "over"]


def test_a_damaged_game_explains_itself_and_can_be_deleted(visit, server):
    zoe = visit()
    table_id = server.plant(at("goofy", "move"), ["human", "steady"], zoe.key)
    with server.database() as database:
        database.execute(
            "UPDATE updates SET steps = '[]' WHERE table_id = ? AND rev = 1", [table_id]
        )
    zoe.open().button("Go on").click()
    expect(zoe.page.get_by_role("alert")).to_contain_text("This saved game is damaged.")
    zoe.button("Front page").last.click()
    zoe.button("Delete").click()
    zoe.page.locator(".sheet").get_by_role("button", name="Delete").click()
    expect(zoe.page.locator(".saved")).to_have_count(0)


def test_an_edition_file_is_checked_drawn_and_played(visit):
    zoe = visit().open("new/goofy").more()
    short = shipped("goofy", "short")
    problems = zoe.page.locator(".sheet[open]")

    upload(zoe, short.replace(b"powerline =", b"powerlin ="))
    expect(problems).to_contain_text("This board needs mending.")
    expect(problems.locator("li").first).to_contain_text("powerlin")
    zoe.button("Close").click()

    upload(zoe, shipped("disneyland", "short"))
    expect(problems).to_contain_text("That board is for a different game.")
    zoe.button("Close").click()

    name = registry.read_edition(short).name
    stand_in = zoe.page.inner_html(".preview")
    upload(zoe, short.replace(name.encode(), MARKUP.encode()))
    expect(zoe.page.get_by_role("radio", name=MARKUP)).to_be_checked()
    expect(zoe.page.locator("figcaption")).to_have_text(MARKUP)
    assert zoe.page.inner_html(".preview") != stand_in
    zoe.page.reload()
    expect(zoe.more().page.get_by_role("radio", name=MARKUP)).to_be_checked()
    zoe.button("Start").click()
    zoe.move()
    assert only_table(zoe)["edition"] == MARKUP


def test_the_front_page_says_that_it_is_preparing_until_the_server_is_ready(visit):
    zoe = visit()
    compiling = zoe.device.get("/api/status") | {"ready": False}
    zoe.page.route("**/api/status", lambda route: route.fulfill(json=compiling))
    news = zoe.open().page.get_by_text("Unpacking the boxes")
    expect(news).to_be_visible()
    expect(zoe.button("Play")).to_have_count(2)
    zoe.page.unroute("**/api/status")
    expect(news).to_be_hidden()


def test_the_page_asks_only_beneath_its_own_path(visit, server):
    zoe, asked = visit(), []

    def proxy(route):
        asked.append(route.request.url.removeprefix(server.url))
        route.continue_(url=route.request.url.replace("/family/games/", "/"))

    zoe.page.route("**/*", proxy)
    zoe.page.goto("/family/games/#new/goofy")
    zoe.button("A friend, by link").click()
    with zoe.page.expect_websocket() as opened:
        zoe.button("Invite").click()
    assert "/family/games/api/tables/" in opened.value.url
    assert [path for path in asked if not path.startswith("/family/games/")] == []


def test_a_proxy_that_answers_for_a_stopped_server_is_not_called_a_fault_of_the_page(visit):
    zoe = visit()
    zoe.page.route("**/api/**", lambda route: route.fulfill(status=502, body="<h1>Bad Gateway"))
    expect(zoe.open().page.get_by_role("alert")).to_contain_text("Daytrip cannot be reached")


def test_the_typeface_is_served_and_has_the_letters_of_french(visit):
    page = visit().open().page
    borrowed = page.evaluate("""async () => {
      await document.fonts.load("20px Fredoka");
      const pen = new OffscreenCanvas(1, 1).getContext("2d");
      const width = (letter, spare) =>
        Object.assign(pen, { font: `20px Fredoka, ${spare}` }).measureText(letter).width;
      const letters = [..."aàâçéèêëîïôœùûüÿÀÇÉÈŒ«»\u2019…·"];
      return letters.filter((each) => width(each, "serif") !== width(each, "monospace")).join("");
    }""")
    assert borrowed == ""


def test_a_sheet_of_pictures_is_fetched_once_however_often_it_is_drawn_from(visit):
    zoe = visit()
    fetched = zoe.requests_for("/goofy/art/pieces.svg")
    zoe.start("goofy", "human", "steady", edition="short")
    for _ in range(3):
        zoe.move()
    assert len(fetched) == 1


def test_a_game_is_set_up_and_played_with_storage_blocked(visit):
    zoe = visit(size=PHONE)
    zoe.page.add_init_script("""for (const name of ["localStorage", "sessionStorage"])
      Object.defineProperty(window, name, { get() { throw new Error("Blocked"); } });
    """)
    zoe.open().button("Play").first.click()
    zoe.button("Add a name").click()
    zoe.introduce("Zoë").button("Start").click()
    zoe.page.wait_for_selector(".bar[data-state]")
    expect(zoe.open().page.locator(".cover b")).to_have_text("Zoë")
