"""It starts, or says why. tests/other_browsers runs these in WebKit too."""

import playwright.sync_api
import pytest

from tests.browser import chromium
from tests.offline.site import Site
from tests.offline.unlucky import READY, Unlucky, rigged

NO_MEMORY = """WebAssembly.instantiateStreaming = async () => {
  throw new RangeError("Out of memory: Cannot allocate Wasm memory for new instance") }"""
CRASH = """WebAssembly.instantiateStreaming = async () => {
  throw new WebAssembly.RuntimeError("Out of bounds memory access") }"""
FATAL_ERROR = """try { python.runPython("import os; os.abort()") } catch {}"""
NOT_ARRIVED = "Daytrip has not all arrived"
KEEP_WRITING = """async () => {
  const { answer, transact } = await import("./shell/store/database.js");
  await new Promise((begun) => transact("readwrite", async ({ files }) => {
    for (;; begun()) await answer(files.put("", "scribble"));
  }).catch(Boolean));
}"""
NO_DATABASE = "delete WorkerGlobalScope.prototype.indexedDB; delete self.indexedDB;"


class InChromium(Unlucky):
    Error = playwright.sync_api.Error

    def __init__(self, site, page):
        super().__init__(site)
        self.page, self.evaluate, self.tap = page, page.evaluate, page.mouse.click

    def go(self, address):
        self.page.goto(address, wait_until="commit")


@pytest.fixture
def host(tmp_path):
    with Site(rigged(tmp_path / "site")) as site:
        yield site


@pytest.fixture
def zoe(host):
    with playwright.sync_api.sync_playwright() as driver, chromium.launch(driver) as browser:
        yield InChromium(host, browser.new_page())


def test_the_tables_worker_comes_back_until_it_has_died_too_often(zoe):
    zoe.install()
    zoe.site.online = False
    zoe.sit_down()
    zoe.play_a_round()
    shown = zoe.rev()
    zoe.evaluate("() => { performance.now = () => 0 }")  # however slow the machine is
    zoe.end_worker("tables")
    assert zoe.hosted_rev() >= shown  # her rival may have laid a card since
    zoe.end_worker("tables", FATAL_ERROR)
    zoe.play_a_round()
    zoe.end_worker("tables")
    zoe.sees("Daytrip keeps stopping")
    zoe.press("Try again")
    zoe.until("() => workers.tables?.ready")
    zoe.play_a_round()


def test_a_worker_that_hangs_can_be_woken(zoe):
    zoe.install()
    zoe.sit_down()
    zoe.in_worker("tables", "Object.assign(self, { onmessage: null, postMessage() {} })")
    zoe.sees("This is taking a long time")
    zoe.press("Wake it up")
    zoe.until("() => workers.tables?.ready")
    zoe.play_a_round()
    assert "a long time" not in zoe.words()


def test_the_second_python_runs_only_for_the_expert_who_moves_without_it_too(zoe):
    zoe.install()
    zoe.sit_down()
    zoe.play_a_round()
    assert zoe.evaluate("() => Object.keys(workers)") == ["tables"]
    zoe.sit_down("expert")
    zoe.until("() => workers.thinking?.ready")
    zoe.play_a_round()
    zoe.evaluate("() => { location.hash = '' }")
    zoe.until("() => !workers.thinking")

    zoe.sit_down("expert")
    zoe.in_worker("thinking", "self.onmessage = () => close()")  # with a job in hand
    zoe.play_a_round()
    zoe.play_a_round()
    assert zoe.evaluate("() => Object.keys(workers)") == ["tables"]

    zoe.as_worker_starts("thinking", NO_MEMORY)
    zoe.sit_down("expert")
    zoe.play_a_round()


def tries_again_once_python_can_start(zoe):
    zoe.as_worker_starts("tables", "")
    zoe.press("Try again")
    zoe.sit_down()


def test_a_lack_of_memory_is_named(zoe):
    zoe.install()
    zoe.as_worker_starts("tables", NO_MEMORY)
    zoe.evaluate("() => location.reload()")
    zoe.sees("This device is short of memory")
    tries_again_once_python_can_start(zoe)


def test_a_crash_as_python_starts_is_tried_again_and_not_blamed_on_memory(zoe):
    zoe.install()
    zoe.evaluate("() => { performance.now = () => 0 }")  # however slow the machine is
    zoe.as_worker_starts("tables", CRASH)
    zoe.end_worker("tables")
    zoe.sees("Daytrip keeps stopping")
    tries_again_once_python_can_start(zoe)


def test_python_compiles_no_wasm_gc(zoe):
    zoe.install()
    fails_on_gc = "(code) => new Uint8Array(code).includes(0xfb) ? close() : code"
    watch = f"""{{ const check = {fails_on_gc}, {{ compile, Module }} = WebAssembly;
      WebAssembly.compile = (code) => compile(check(code));
      WebAssembly.Module = new Proxy(Module, {{
        construct: (_, [code]) => new Module(code.length < 9999 ? check(code) : code) }}) }}"""
    zoe.as_worker_starts("tables", watch)
    zoe.end_worker("tables")
    zoe.sit_down()


def test_neither_a_page_left_in_mid_write_nor_a_worker_can_lock_the_database(zoe):
    zoe.install()
    zoe.evaluate(KEEP_WRITING)
    zoe.launch()
    zoe.sit_down()
    zoe.as_worker_starts("tables", NO_DATABASE)
    zoe.end_worker("tables")
    zoe.play_a_round()


def test_an_emptied_cache_is_noticed_and_filled_again(zoe):
    zoe.install()
    zoe.site.online = False
    zoe.empty_the_cache()
    zoe.evaluate("() => document.dispatchEvent(new Event('visibilitychange'))")
    zoe.sees("Part of Daytrip is not on this device")
    assert READY not in zoe.words()
    zoe.launch()
    zoe.sees(NOT_ARRIVED)

    zoe.site.online = True
    zoe.press("Try again")
    zoe.sees(READY)
    zoe.site.online = False
    zoe.launch()
    zoe.sit_down()


def test_an_emptied_cache_takes_the_hosts_newer_version(zoe, tmp_path):
    zoe.install()
    zoe.site.folder = rigged(tmp_path / "newer", "newer")
    zoe.empty_the_cache()
    zoe.evaluate("() => document.dispatchEvent(new Event('visibilitychange'))")
    zoe.until("() => window.version === 'newer'")
    zoe.sees(READY)


def test_a_host_may_edit_the_page(zoe):
    page = zoe.site.folder / "index.html"
    page.write_text(page.read_text("utf-8") + "<!-- Hosted by us -->", "utf-8")
    zoe.install()
    zoe.site.online = False
    zoe.launch()
    zoe.sit_down()


@pytest.mark.parametrize("stalls", [False, True], ids=["cut", "stalled"])
@pytest.mark.parametrize("allowance", [15_000, 4_000_000])
def test_a_broken_download_is_named_and_goes_on(zoe, allowance, stalls):
    zoe.site.allowance, zoe.site.stalls = allowance, stalls
    zoe.launch()
    zoe.sees(NOT_ARRIVED)
    assert READY not in zoe.words()
    zoe.site.allowance = None
    if allowance < 20_000:  # later, it tries again by itself
        zoe.press("Try again")
    zoe.sees(READY)
    zoe.sit_down()
    assert NOT_ARRIVED not in zoe.words()
