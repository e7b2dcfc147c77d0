// A line over every screen while the app gets ready or cannot store, and a cover once it has stopped.

import { button } from "../shell/ui/controls.js";
import { h } from "../shell/ui/dom.js";
import { draw } from "../shell/ui/draw.js";
import { t } from "../text/index.js";
import { state } from "./state.js";

const line = h("div", { class: "app-status" });
const cover = h("dialog", {
  class: "sheet app-stopped",
  onclose: drawStatus,
});
document.body.append(line, cover);

export function drawStatus() {
  const { phase, storage, downloaded, news } = state;
  const stopped = phase === "elsewhere" || phase === "broken";
  if (stopped) {
    const again = button(t(`app.${phase}.button`), () => location.reload(), {
      look: "primary big",
    });
    cover.setAttribute("aria-label", t(`app.${phase}`));
    draw(cover, h("h2", {}, t(`app.${phase}`)), h("p", {}, t(`app.${phase}.detail`)), again);
    if (!cover.open) cover.showModal();
  }
  const value = phase === "downloading" && downloaded.toFixed(2);
  const busy = !stopped && phase !== "ready";
  draw(
    line,
    busy && h("label", {}, t(`app.${phase}`), h("progress", { value })),
    h("div", { role: "status" }, news?.()),
    storage && h("p", { role: "alert" }, t(`app.${storage}`)),
  );
}
