// What lies over the board while a shared device changes hands.

import { t } from "../../../text/index.js";
import { button } from "../../ui/controls.js";
import { h } from "../../ui/dom.js";
import { seatBadge, seatStyle } from "../../ui/seats.js";

/** @import { Play } from "./play.js" */

/** @param {Play} play @param {number} seat @param {() => void} take */
export function privacyCover({ game, context }, seat, take) {
  const { name } = context.players[seat];
  return h(
    "section",
    { class: "hand-over", style: seatStyle(seat), "data-seat": seat },
    h("div", { class: "hand-over-pawn" }, game.pawn(context.players[seat])),
    h("h2", { tabindex: -1 }, seatBadge(seat), " ", t("shell.handOver", { name })),
    h("p", {}, t("shell.handOver.others")),
    button(t("shell.handOver.show", { name }), take, { icon: "eye", look: "gold big" }),
  );
}
