// The app's part of the front page: offline use, the home screen and updates.

import { button, sheet } from "../shell/ui/controls.js";
import { h, picture, s } from "../shell/ui/dom.js";
import { draw } from "../shell/ui/draw.js";
import { icon } from "../shell/ui/icons.js";
import { t } from "../text/index.js";
import { state } from "./state.js";

export const panel = h("section", { class: "panel app-panel", "aria-labelledby": "app-title" });

/** Safari on an iPad or iPhone, which has no offer to install of its own. */
const BY_HAND = "standalone" in navigator && !navigator.standalone && navigator.maxTouchPoints > 0;

const STEPS = {
  share: "M8 9H5v12h14V9h-3M12 15V3M8.500 6.500 12 3l3.500 3.500",
  add: "M7 4h10a3 3 0 0 1 3 3v10a3 3 0 0 1-3 3H7a3 3 0 0 1-3-3V7a3 3 0 0 1 3-3M12 8v8M8 12h8",
};

function showHowToAdd() {
  const steps = Object.entries(STEPS).map(([step, d]) =>
    h("li", {}, picture("0 0 24 24", s("path", { d })), t(`app.add.${step}`)),
  );
  const open = h("li", {}, h("img", { src: "app/icon-180.png", alt: "" }), t("app.add.open"));
  sheet(
    t("app.add"),
    h("ol", { class: "app-steps" }, steps, open),
    h("p", { class: "soft" }, t("app.add.apart")),
  );
}

export function drawPanel() {
  const { copy, update, install } = state;
  const add = install ?? (BY_HAND && showHowToAdd);
  const kept = copy && [copy === "whole" && icon("check"), t(`app.copy.${copy}`)];
  draw(
    panel,
    h("h2", { id: "app-title", class: "unseen" }, t("app.title")),
    h("p", { role: "status" }, kept),
    h(
      "div",
      { class: "app-offers" },
      update && button(t("app.update"), update, { icon: "undo", look: "primary", id: "update" }),
      add && button(t("app.add"), add, { icon: "plus", look: "gold", id: "install" }),
    ),
  );
}
