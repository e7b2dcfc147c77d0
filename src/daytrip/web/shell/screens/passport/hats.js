// The hats that a passport has earned, and the way to the next.

import { t } from "../../../text/index.js";
import { api } from "../../net/api.js";
import { collectionOf } from "../../passports.js";
import { changePerson, personOf } from "../../people.js";
import { h } from "../../ui/dom.js";
import { face } from "../../ui/faces.js";
import { HATS, hatPicture } from "../../ui/hats.js";
import { icon } from "../../ui/icons.js";
import { notice } from "../../ui/notice.js";
import { sound } from "../../ui/sound.js";
import { loadKeepsakes } from "./medals.js";

/** @import { Hats, NextHat } from "../../net/hats.gen.js" */
/** @import { Person } from "../../people.js" */
/** @import { Hat } from "../../ui/hats.js" */

/** @param {string} person @returns {Promise<Hats>} */
export function askHats(person) {
  return api("hats", collectionOf(person));
}

/**
 * Give a person the hats that they do not have yet. None is ever taken back.
 * @param {string} id
 * @param {Hats} hats
 * @returns {Hat | undefined} the best of them, which they now wear
 */
export function handOver(id, { earned }) {
  const { hats = [] } = personOf(id) ?? {};
  const fresh = earned.filter((hat) => !hats.includes(hat));
  if (fresh.length) changePerson(id, { hats: [...hats, ...fresh], hat: fresh.at(-1) });
  return fresh.at(-1);
}

/** Away from a table. If this fails, the passport gives the hat when it is next opened. @param {string} id */
export async function announceHat(id) {
  const [hats] = await Promise.all([askHats(id), loadKeepsakes()]).catch(() => []);
  const [hat, person] = [hats && handOver(id, hats), personOf(id)];
  if (!hat || !person) return;
  sound("magic");
  const words = h("b", {}, t("keepsakes.hats.new", { hat: hatName(hat) }));
  notice(h("p", { class: "hat-news" }, face(person), words));
}

/** @param {Hat} hat */
export function hatName(hat) {
  return t(`keepsakes.hat.${hat}`);
}

/** A road that leads to the next hat. @param {NextHat | null} next */
export function nextHat(next) {
  if (!next) return h("p", { class: "next-hat all" }, icon("star"), t("keepsakes.hats.all"));
  const { hat, progress, games } = next;
  return h(
    "div",
    { class: "next-hat", style: { "--progress": progress } },
    h("div", { class: "hat-road" }, h("i")),
    hatPicture(hat),
    h(
      "p",
      {},
      h("b", {}, t("keepsakes.hats.next", { hat: hatName(hat) })),
      " ",
      t("keepsakes.hats.games", { count: games }),
      " ",
      t("keepsakes.hats.sooner"),
    ),
  );
}

/**
 * A passport's leaf of hats, each tried on its owner.
 * @param {Person} person
 * @param {Hats | undefined} hats until the answer comes, only those already given are known
 * @param {Hat | undefined} fresh one that has just been given
 * @param {(hat: Hat) => void} wear
 */
export function hatLeaf(person, hats, fresh, wear) {
  const pegs = /** @type {Hat[]} */ (["none", ...HATS]).map((hat) => {
    const owned = hat === "none" || !!person.hats?.includes(hat);
    const worn = hat === (person.hat ?? "none");
    return h(
      "button",
      { class: "peg", disabled: !owned, "aria-pressed": worn, onclick: () => wear(hat) },
      owned ? face({ ...person, hat }) : hatPicture(hat),
      h("span", {}, hatName(hat)),
      hat === fresh && h("small", {}, t("shell.stamp.new")),
    );
  });
  return h(
    "section",
    { class: "leaf", "data-key": "hats" },
    h("h2", {}, t("keepsakes.hats")),
    h("div", { class: "pegs" }, pegs),
    hats && nextHat(hats.next),
  );
}
