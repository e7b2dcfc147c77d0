// How to play: a picture for each rule, which says its sentence aloud when it is tapped.

import { t } from "../../../text/index.js";
import { sheet } from "../../ui/controls.js";
import { h, loadStyle } from "../../ui/dom.js";
import { icon } from "../../ui/icons.js";
import { hasVoice, sayNow } from "../../ui/voice.js";

/** @import { Play } from "./play.js" */

const styled = loadStyle(new URL("rules.css", import.meta.url));

/** @param {Play} play */
export async function openRules({ game, context, state }) {
  const reader = context.players.find(({ seat }) => context.holds(seat))?.seat ?? 0;
  const [pictures] = await Promise.all([game.rules(context, reader), styled]);
  const cards = Object.entries(pictures).map(([name, picture]) => {
    const text = t(`${state.game}.rule.${name}`);
    const hear = h("button", { onclick: () => sayNow(text) }, icon("voice"), text);
    return h("li", {}, picture, hasVoice ? hear : h("p", {}, text));
  });
  const houseRules = state.house_rules.map((rule) =>
    h("p", {}, t("shell.houseRule", { rule: t(`${state.game}.house.${rule}`) })),
  );
  sheet(
    t("shell.rules"),
    h("ol", { class: "rules" }, cards),
    houseRules,
    h("p", { class: "soft" }, t("shell.tapToLearn")),
  ).classList.add("wide");
}
