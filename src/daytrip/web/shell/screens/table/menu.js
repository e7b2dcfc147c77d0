// The table's menu: settings, the rules in brief, and who plays each seat.

import { t } from "../../../text/index.js";
import { platform } from "../../net/platform.js";
import { playerLabel } from "../../net/registry.js";
import { button, closeSheet, sheet } from "../../ui/controls.js";
import { h } from "../../ui/dom.js";
import { downloadRecord } from "../../ui/download.js";
import { seatBadge, seatName, seatStyle } from "../../ui/seats.js";
import { helpField } from "../lobby/help.js";
import { invitation } from "../lobby/invitation.js";
import { preferences } from "../preferences.js";
import { hasAudience } from "./in-step.js";
import { standing } from "./presence.js";
import { onceOnline } from "./sharing.js";

/** @import { Play } from "./play.js" */

/** @param {Play} play */
export function openMenu(play) {
  const { box, state } = play;
  const invite = () => sheet(t("shell.invite"), invitation(state.id, t("shell.invite.watch")));
  const nudge = nudging(play);
  const rules = async () => (await import("./rules.js")).openRules(play);
  sheet(
    t("shell.menu"),
    h(
      "div",
      { class: "menu" },
      button(t("shell.rules"), rules, { icon: "learn" }),
      button(t("shell.log"), () => play.log.open(), { icon: "log" }),
      button(t("shell.players"), () => openPlayers(play), { icon: "person" }),
      platform.server &&
        button(t("shell.invite"), () => onceOnline(state.id, invite), { icon: "link" }),
      hasAudience(state) &&
        button(t("shell.react"), () => play.cheers.openChoices(), { icon: "smile" }),
      nudge && button(t("shell.nudge"), nudge, { icon: "bell" }),
      state.phase === "over" &&
        button(t("shell.download"), () => downloadRecord(state.id), { icon: "download" }),
    ),
    box.title.toys.length > 0 && state.phase === "playing" && !state.lesson && helpChoices(play),
    preferences(),
    button(t("shell.leave"), "#", { icon: "home", look: "gold" }),
  );
}

/** What reminds the people elsewhere whose turn it is, if there are any. @param {Play} play */
export function nudging({ state, position, context }) {
  const names = (position?.waiting ?? [])
    .filter((seat) => ["connected", "away"].includes(standing(state.seats[seat])))
    .map((seat) => context.players[seat].name);
  // A device whose seat has moved would be nudging its own player.
  const plays = state.seats.some(({ mine }) => mine) || (state.maker && state.big_screen);
  if (!plays || !names.length) return null;
  return async () => (await import("../nudge.js")).nudge(state, names);
}

/** The standing choice of help with the toys, for each seat here. @param {Play} play */
function helpChoices({ state, context, send }) {
  const choices = state.seats.map(({ mine, help }, seat) => {
    const { name } = context.players[seat];
    const row = { class: "panel seat-row", style: seatStyle(seat), "aria-label": name };
    return (
      mine &&
      h("section", row, h("h3", {}, seatBadge(seat), " ", name), helpField(seat, help, send))
    );
  });
  return h("div", { class: "seat-help" }, choices);
}

/** Offer a bot for the absent players who are holding the game up. @param {Play} play @param {number[]} seats */
export function openAbsent(play, seats) {
  sheet(
    t("shell.standing.away"),
    seats.map((seat) => seatRow(play, seat)),
  );
}

/** @param {Play} play */
function openPlayers(play) {
  const count = play.state.spectators;
  sheet(
    t("shell.players"),
    play.state.seats.map((_, seat) => seatRow(play, seat)),
    count > 0 && h("p", { class: "soft" }, t("shell.spectators", { count })),
  );
}

/** @param {Play} play @param {number} seat */
function seatRow({ state, context, send }, seat) {
  const { player, mine, connected, stand_in } = state.seats[seat];
  const now = standing(state.seats[seat]);
  const ask = (/** @type {string} */ label, /** @type {"stand_in" | "resume"} */ type) =>
    button(t(label), () => {
      closeSheet();
      send({ type, seat });
    });
  const offer = () => {
    closeSheet();
    onceOnline(state.id, () => send({ type: "offer", seat }));
  };
  const yieldable = mine || (state.member && !connected);
  const actions = player === "human" &&
    state.phase === "playing" &&
    !state.lesson && [
      yieldable && !stand_in && ask("shell.standIn", "stand_in"),
      mine && stand_in && ask("shell.takeSeatBack", "resume"),
      mine && platform.server && button(t("shell.move"), offer),
    ];
  const words = now === "bot" ? playerLabel(player) : t(`shell.standing.${now}`);
  return h(
    "section",
    { class: "panel seat-row", style: seatStyle(seat), "aria-label": context.players[seat].name },
    h("h3", {}, seatBadge(seat), " ", context.players[seat].name),
    h("p", { class: "soft" }, `${seatName(seat)} · ${words}`),
    actions && h("div", { class: "buttons" }, actions),
  );
}
