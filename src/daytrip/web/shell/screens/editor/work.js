// The frame round a game's tools: its pages as tabs, undo and redo, and the count of problems.

import { t } from "../../../text/index.js";
import { button, heading, iconButton } from "../../ui/controls.js";
import { fill, h } from "../../ui/dom.js";
import { draw } from "../../ui/draw.js";
import { explain } from "../../ui/notice.js";
import { finishPage } from "./finish.js";
import { problemList } from "./problems.js";
import { Session } from "./session.js";

/** @import { loadGame } from "../../net/registry.js" */
/** @import { Draft, Undo } from "./drafts.js" */
/** @import { Path, Tools } from "./tools.js" */

/**
 * @param {HTMLElement} root
 * @param {Awaited<ReturnType<typeof loadGame>>} loaded
 * @param {Tools} tools
 * @param {Draft} stored
 * @param {Undo} undo
 * @param {string | undefined} first the tab to open
 * @param {AbortSignal} left
 */
export function workScreen(
  root,
  { title: { name: game }, game: drawn },
  tools,
  stored,
  undo,
  first,
  left,
) {
  let due = false;
  const session = new Session(game, tools, stored, undo, redraw, left);
  const finish = {
    id: "finish",
    label: t("editor.finish"),
    keys: ["name"],
    page: finishPage(session, drawn, links, left),
  };
  const tabs = [
    ...tools.pages.map(({ id, keys, open }) => ({
      id,
      keys,
      label: t(`${game}-editor.page.${id}`),
      page: open(session),
    })),
    finish,
  ];
  let open = tabs.find(({ id }) => id === first) ?? tabs[0];
  const [steps, nav] = [h("div", { class: "ed-steps" }), h("nav", { class: "ed-tabs" })];
  const main = h("main", { class: "ed-work" });

  /** @param {Path} path */
  function tabOf([key]) {
    return tabs.find(({ keys }) => keys.includes(`${key}`)) ?? finish;
  }

  /** The address names the tab, so that a reload or Back returns to it. @param {typeof finish} tab */
  function turnTo(tab) {
    open = tab;
    history.replaceState(history.state, "", `#/editor/${game}/draft/${tab.id}`);
    redraw();
    scrollToProblems();
  }

  /** Buttons that lead to the things at these paths. @param {Path[]} paths */
  function links(paths) {
    /** @type {Map<string, Path>} */
    const named = new Map();
    for (const path of paths) {
      const elsewhere = tabOf(path) !== open && tabOf(path).label;
      const name = tools.subject(path, session.draft) ?? elsewhere;
      if (name) named.set(name, path);
    }
    const chips = [...named].map(([name, path]) => {
      const onclick = () => {
        tabOf(path).page.reveal?.(path);
        turnTo(tabOf(path));
      };
      return h("button", { class: "chip", onclick }, h("bdi", {}, name));
    });
    return chips.length ? h("div", { class: "chips" }, chips) : null;
  }

  /** On a phone they are often out of sight. */
  function scrollToProblems() {
    queueMicrotask(() =>
      main.querySelector(".ed-problems > li")?.scrollIntoView({ block: "nearest" }),
    );
  }

  /** @param {typeof finish} tab */
  function problemsOf(tab) {
    return session.problems.filter(({ path }) => tabOf(path) === tab);
  }

  /** @param {typeof finish} tab */
  function tabButton(tab) {
    const count = tab.page.isBlank?.() ? 0 : problemsOf(tab).length;
    const onclick = () => turnTo(tab);
    return h(
      "button",
      { "aria-current": tab === open, "data-page": tab.id, onclick },
      tab.label,
      count > 0 && h("b", { role: "img", "aria-label": t("editor.problems", { count }) }, count),
    );
  }

  function warning() {
    const again = button(t("editor.again"), () => session.check());
    return !!session.failure && h("div", {}, explain(session.failure), again);
  }

  /** Many changes in one event are drawn once, and never in the middle of a drawing. */
  function redraw() {
    if (!due) queueMicrotask(show);
    due = true;
  }

  function show() {
    due = false;
    if (left.aborted) return;
    const step = (/** @type {"undo" | "redo"} */ name, /** @type {unknown[]} */ versions) =>
      iconButton(name, t(`editor.${name}`), () => session[name](), {
        disabled: !versions.length,
        "data-repeats": true,
      });
    const zoom = h("div", { class: "ed-steps" }, open.page.surface?.zoomButtons());
    draw(steps, zoom, step("undo", session.past), step("redo", session.future));
    draw(nav, tabs.map(tabButton));
    const problems = problemList(open === finish ? session.problems : problemsOf(open), links);
    main.toggleAttribute("data-checking", !!session.checking);
    draw(
      main,
      h("div", { class: "ed-warnings", role: "alert" }, warning()),
      h("div", { class: "ed-page", "data-key": open.id }, open.page.describe(problems)),
    );
  }

  /** @param {KeyboardEvent} event */
  function shortCut(event) {
    const key = (event.ctrlKey || event.metaKey) && event.key.toLowerCase();
    const elsewhere = /** @type {Element} */ (event.target).closest("input, dialog");
    if ((key !== "z" && key !== "y") || elsewhere) return;
    event.preventDefault();
    if (key === "y" || event.shiftKey) session.redo();
    else session.undo();
  }

  /** A tablet leaves the focus in a field, whose text would then outlast the next change. @param {Event} event */
  function leaveField({ target }) {
    const field = document.activeElement;
    if (field instanceof HTMLInputElement && field !== target) field.blur();
  }

  root.addEventListener("pointerdown", leaveField);
  main.addEventListener("focusout", () => session.endStep());
  main.addEventListener("keydown", ({ key }) => key === "Enter" && session.endStep());
  addEventListener("keydown", shortCut, { signal: left });
  const bar = heading(t("editor.heading"), steps);
  bar.firstChild?.after(iconButton("back", t("editor.toStart"), `#/editor/${game}`));
  fill(root, h("div", { class: "ed-head" }, bar, nav), main);
  show();
}
