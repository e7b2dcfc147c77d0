"""`draw` changes what differs, and interrupts nobody."""

import pytest

BENCH = """async () => {
  const modules = ["dom", "draw", "controls"].map((name) => import(`./shell/ui/${name}.js`));
  Object.assign(window, ...(await Promise.all(modules)), { heard: [] });
  window.root = h("div", { tabindex: -1 });
  document.body.replaceChildren(root);
  window.rows = (names, note = "") => draw(root, [...names].map((name) =>
    h("p", { "data-key": name, style: { order: note.length } },
      h("input", { id: `field-${name}`, value: note }),
      button(name, () => heard.push(name + note)))));
}"""


@pytest.fixture
def page(visit):
    page = visit().open().page
    page.evaluate(BENCH)
    return page


def test_any_description_drawn_over_any_other_looks_as_if_drawn_afresh(page):
    differences = page.evaluate("""() => {
      let seed = 1;
      const below = (n) => (seed = (seed * 48271) % 2147483647) % n;
      const tree = (depth) => Array.from({ length: below(5) }, () =>
        below(4) === 0 ? `text ${below(3)}` : h(["div", "button"][below(2)],
          { "data-key": below(6) || null, title: below(3) || null }, depth && tree(depth - 1)));
      return Array.from({ length: 300 }, () => {
        const wanted = h("div", { tabindex: -1 }, tree(2));
        const copy = wanted.cloneNode(true);
        [...root.querySelectorAll("button")][below(5)]?.focus();
        return draw(root, [...wanted.childNodes]).isEqualNode(copy);
      }).filter((same) => !same).length;
    }""")
    assert differences == 0


def test_what_has_not_changed_is_not_touched(page):
    changes = page.evaluate("""() => {
      let built = 0;
      const count = () => h("b", {}, ++built);
      const held = h("canvas");
      const all = () => draw(root, select("Pick", [["a", "A"], ["b", "B"]], "b", () => {}),
        h("p", { style: { color: "red" } }, keep(held), memo(count, [1])));
      all();
      const watcher = new MutationObserver(() => {});
      watcher.observe(root,
        { subtree: true, childList: true, attributes: true, characterData: true });
      all();
      return [watcher.takeRecords().length, built, root.querySelector("canvas") === held];
    }""")
    assert changes == [0, 1, True]


def test_a_memo_is_built_again_whenever_anything_that_it_can_see_has_changed(page):
    shown = page.evaluate("""() => {
      const [facts, map] = [{}, new Map()];
      const [plain, mapped] = [({ n }) => h("b", {}, n), (map) => h("b", {}, map.get("n"))];
      const called = (give) => h("b", {}, give());
      return [1, 2].map((n) => draw(root, memo(plain, Object.assign(facts, { n })),
        memo(mapped, map.set("n", n)), memo(() => h("b", {}, n)), memo(called, () => n),
      ).textContent);
    }""")
    assert shown == ["1111", "2222"]


def test_a_memo_is_built_again_when_and_only_when_something_that_it_read_has_changed(page):
    shown = page.evaluate("""async () => {
      const modules = ["shell/storage", "shell/settings", "text/index"];
      const [store, { settings, changeSettings }, text] =
        await Promise.all(modules.map((name) => import(`./${name}.js`)));
      let built = "";
      const picture = (name, read) => () => {
        built += name;
        return h("b", {}, read());
      };
      const record = picture("R", () => store.load("note", "none"));
      const pictures = [
        picture("O", () => memo(record)),
        picture("S", () => `${settings.music}`),
        picture("T", () => `${text.hasText("lessons.here")}`),
        picture("N", () => `${store.names().includes("another")}`),
      ];
      const after = async (change) => {
        await change();
        built = "";
        draw(root, pictures.map((each) => memo(each)));
        return [built.replace("N", ""), [...root.children].map((it) => it.textContent).join(" ")];
      };
      return [
        await after(() => {}),
        await after(() => store.save("note", "new")),
        await after(() => changeSettings({ music: true })),
        await after(() => text.loadText("lessons")),
        await after(() => store.save("another", 1)),
        await after(() => store.forget((name) => name === "note")),
      ];
    }""")
    assert shown == [
        ["ORST", "none false false false"],
        ["OR", "new false false false"],
        ["S", "new true false false"],
        ["T", "new true true false"],
        ["", "new true true true"],
        ["OR", "none true true true"],
    ]


def test_half_typed_text_and_its_caret_outlast_a_redrawing_until_the_field_is_left(page):
    page.evaluate("rows('abc')")
    page.locator("#field-c").press_sequentially("Mx")
    page.keyboard.press("ArrowLeft")
    page.evaluate("rows('cda', 'M')")
    page.keyboard.type("a")
    assert [page.input_value(f"#field-{name}") for name in "ca"] == ["Max", "M"]
    page.keyboard.press("Tab")
    page.evaluate("rows('cda', 'Roxanne')")
    assert page.input_value("#field-c") == "Roxanne"


def test_a_press_begun_before_a_redrawing_ends_on_the_new_listener(page):
    page.evaluate("rows('ab')")
    page.get_by_role("button", name="a").hover()
    page.mouse.down()
    page.evaluate("rows('acb', '!')")
    page.mouse.up()
    assert page.evaluate("heard") == ["a!"]


def test_the_focus_passes_from_a_control_that_goes_to_the_one_in_its_place(page):
    page.evaluate("rows('abc')")
    page.get_by_role("button", name="b").focus()
    assert page.evaluate("rows('ac') && document.activeElement.textContent") == "c"
    assert page.evaluate("rows('') === document.activeElement")
