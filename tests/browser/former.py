"""What release 1.1 left in a browser, put back there, and what must be found after an update."""

import gzip
import json
from pathlib import Path

from playwright.sync_api import expect

FROZEN = Path(__file__).parents[1] / "release" / "browser-1.1"

PLANT = """async ([texts, databases]) => {
  Object.assign(localStorage, texts);
  for (const [name, store, entries] of databases) {
    const opening = indexedDB.open(name);
    opening.onupgradeneeded = () => {
      const made = opening.result.createObjectStore(store);
      for (const [key, content] of entries) {
        const bytes = Uint8Array.fromBase64(content);
        made.put(store === "photos" ? bytes.buffer : bytes, key);
      }
    };
    await new Promise((onsuccess) => Object.assign(opening, { onsuccess }));
    opening.result.close();
  }
}"""


def frozen(name):
    return gzip.decompress((FROZEN / f"{name}.gz").read_bytes())


def kept_by(host):
    return json.loads(frozen(f"{host}.json"))


def plant(page, kept, *databases):
    """The page must be at the site, but not running Daytrip."""
    photos = "daytrip.photos", "photos", list(kept["photos"].items())
    page.evaluate(PLANT, [kept["localStorage"], [photos, *databases]])


def assert_all_there(family, kept, *, photo=True):
    page, facts = family.open().page, kept["facts"]
    passports = json.loads(kept["localStorage"]["daytrip.passports"])
    expect(page.locator(".cover b")).to_have_text(["Ann", "Zoë"])
    expect(page.locator(".saved li")).to_have_count(3)
    found = family.call("people", "m.people().map(({ id }) => id)")
    for person, passport in zip(found, passports, strict=True):
        wanted = {part: passport[part] for part in ("trips", "stamps", "levels")}
        assert family.call("passports", "m.passportOf(it)", person) == wanted

    family.open("editor/disneyland").button("Carry on with “Half a park”").click()
    page.wait_for_selector(".ed-tabs")
    family.open("practice/disneyland/contest")
    expect(page.locator(".contest-call h2")).to_have_text("Your go, Zoë!")
    family.join(facts["on_photo"])
    expect(page.locator(".g-map image" if photo else ".g-scenery")).to_be_visible()
    family.join(facts["mid_toy"])
    assert family.toy_frame() == facts["toy_frame"]
    replay = family.call("net/api", "m.api(it)", f"tables/{facts['finished']}/replay")
    assert any(toy["recording"] for frame in replay["frames"] for toy in frame["toys"])
