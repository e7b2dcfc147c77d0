"""Cut a page's link, as a lost network would, and keep it cut."""

from playwright.sync_api import expect

WIRE = """window.WebSocket = new Proxy(WebSocket, {
  construct: (Real, [url]) => (window.wire = window.cut ? { close() {} } : new Real(url)),
})"""


def wired(visitor):
    visitor.page.add_init_script(WIRE)
    return visitor


def cut(visitor):
    visitor.page.evaluate("cut = true; wire.close()")
    expect(visitor.page.get_by_text("Reconnecting…")).to_be_visible()


def mend(visitor):
    visitor.page.evaluate("cut = false; dispatchEvent(new Event('online'))")
    expect(visitor.page.get_by_text("Reconnecting…")).to_be_hidden()
