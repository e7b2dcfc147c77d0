// One person's passport, open: who they are, their hats, then each game's record, medals and stamps.

import { t } from "../../../text/index.js";
import { editionName, loadGame, serverStatus } from "../../net/registry.js";
import { collectionOf, passportOf } from "../../passports.js";
import {
  changePerson,
  family,
  forgetPerson,
  joinPeople,
  people,
  personOf,
  sameName,
} from "../../people.js";
import { watch } from "../../storage.js";
import { askFirst } from "../../ui/ask-first.js";
import { button, heading } from "../../ui/controls.js";
import { fill, h } from "../../ui/dom.js";
import { draw } from "../../ui/draw.js";
import { FACE_NAMES, face } from "../../ui/faces.js";
import { askName } from "../../ui/family.js";
import { icon } from "../../ui/icons.js";
import { showError } from "../../ui/notice.js";
import { ageChoice, personStyles } from "../../ui/person-form.js";
import { sound } from "../../ui/sound.js";
import { settingsButton } from "../preferences.js";
import { askHats, handOver, hatLeaf } from "./hats.js";
import { loadKeepsakes, medalShelf } from "./medals.js";
import { catchUp } from "./stamping.js";
import { stampGrid } from "./stamps.js";

/** @import { Hats } from "../../net/hats.gen.js" */
/** @import { Screen } from "../../net/protocol.js" */
/** @import { Box } from "../../net/registry.js" */
/** @import { Passport, Trip } from "../../passports.js" */
/** @import { Hat } from "../../ui/hats.js" */
/** @import { IconName } from "../../ui/icons.js" */

/** @type {Screen} */
export default async function passportScreen(root, [index], left) {
  const opened = people()[Number(index)];
  if (!opened) return location.replace("#");
  const { id, seen = 0 } = opened;
  let { name } = opened;
  const [{ games }] = await Promise.all([serverStatus(), personStyles()]);
  const boxes = await Promise.all(games.map((title) => loadGame(title.name)));
  const [toyBoxes] = await Promise.all([
    Promise.all(boxes.flatMap(({ game }) => game.toyBox?.() ?? [])),
    loadKeepsakes(...games.map((title) => title.name)),
  ]);
  /** @type {Hats | undefined} */
  let hats;
  /** @type {Hat | undefined} */
  let newHat;
  const page = h("main", { class: "page passport", tabindex: 0 });

  /** @param {string} wanted */
  function namesake(wanted) {
    return people().find((other) => !other.ids.includes(id) && sameName(other.name, wanted));
  }

  /** Taking another's name joins the two passports. @param {string} typed */
  async function takeName(typed) {
    if (!typed) return;
    const other = namesake(typed);
    const words = { destroy: t("shell.passport.join"), keep: t("shell.passport.join.not") };
    const question = t("shell.passport.join.ask", { name: typed });
    if (other && !(await askFirst({ question, ...words }))) return;
    if (other) joinPeople(id, other.id);
    else changePerson(id, { name: typed });
    show();
  }

  const changeName = () => askName(t("shell.passport.whose"), name).then(takeName);

  async function throwAway() {
    const question = t("shell.passport.discard.ask", {
      name: name || t("shell.passport.nameless"),
    });
    const words = { detail: t("shell.passport.discard.means"), keep: t("shell.passport.keep") };
    if (!(await askFirst({ question, destroy: t("shell.delete"), ...words }))) return;
    forgetPerson(id);
    location.replace("#");
  }

  async function countHats() {
    hats = await askHats(id);
    if (left.aborted) return;
    const given = handOver(id, hats);
    if (given) sound("magic");
    newHat = given ?? newHat;
    show();
  }

  function show() {
    const person = personOf(id);
    // The address changes a moment before the screen is left.
    if (left.aborted || !person || !location.hash.includes("passport/")) return;
    ({ name } = person);
    const place = people().findIndex((each) => each.id === person.id);
    history.replaceState(null, "", `#/passport/${place}`);
    const passport = passportOf(id);
    const { stamps, stars } = collectionOf(id);
    if (stamps !== (person.seen ?? 0)) changePerson(id, { seen: stamps });
    const nextFace = () => {
      const count = FACE_NAMES.length;
      const worn = family().map((each) => each.face % count);
      const next = FACE_NAMES.map((_, step) => (person.face + 1 + step) % count);
      changePerson(id, { face: next.find((number) => !worn.includes(number)) ?? next[0] });
      show();
    };
    const animal = t(`shell.face.${FACE_NAMES[person.face % FACE_NAMES.length]}`);
    const photo = { class: "photo", "aria-label": t("shell.face.next", { animal }) };
    draw(
      page,
      h(
        "section",
        { class: "leaf identity" },
        h("button", { onclick: nextFace, "data-repeats": true, ...photo }, face(person)),
        h(
          "div",
          {},
          h("h2", {}, name || t("shell.passport.nameless")),
          button(t(name ? "shell.passport.rename" : "shell.passport.sign"), changeName, {
            icon: "pencil",
            look: name ? "" : "gold",
          }),
          !!name &&
            namesake(name) &&
            button(t("shell.passport.join.other", { name }), () => takeName(name)),
        ),
        ageChoice(person, (age) => {
          changePerson(id, { age });
          show();
        }),
        h(
          "ul",
          { class: "tallies" },
          record(Object.values(passport.trips)),
          tally("passport", "shell.tally.stamps", stamps),
          tally("star", "shell.tally.stars", stars),
        ),
      ),
      hatLeaf(person, hats, newHat, (hat) => {
        changePerson(id, { hat });
        show();
      }),
      boxes.map((box) => gameLeaf(box, passport, seen)),
      toyBoxes.map((toyBox) => toyBox.passportLeaf(id)),
      button(t("shell.passport.discard"), throwAway, { icon: "bin" }),
    );
  }

  fill(root, heading(t("shell.passport"), settingsButton()), page);
  show();
  watch(show, left);
  countHats()
    .then(() => catchUp(id))
    .then(countHats)
    .catch(showError);
}

/** @param {IconName} picture @param {string} key @param {number} count */
function tally(picture, key, count) {
  return h("li", {}, icon(picture), h("b", {}, count), " ", t(key, { count }));
}

/** Only a finished game counts. @param {Trip[]} trips */
function record(trips) {
  const outcomes = trips.flatMap(({ outcome }) => outcome ?? []);
  return [
    tally("play", "shell.tally.games", outcomes.length),
    tally("trophy", "shell.tally.wins", outcomes.filter(({ won }) => won).length),
  ];
}

/** The best score on each edition. @param {Trip[]} trips */
function bests(trips, lowest = false) {
  /** @type {Map<string, number>} */
  const best = new Map();
  for (const trip of trips) {
    const [edition, score] = [editionName(trip), trip.outcome?.score];
    if (score != null)
      best.set(edition, Math[lowest ? "min" : "max"](score, best.get(edition) ?? score));
  }
  return [...best];
}

/** @param {Omit<Box, "edition">} box @param {Passport} passport @param {number} seen how many of its stamps are old news */
function gameLeaf(box, passport, seen) {
  const { name } = box.title;
  const { pages, lowest } = box.game.stamps;
  const trips = Object.values(passport.trips).filter(({ game }) => game === name);
  const earned = Object.keys(passport.stamps);
  const stateOf = (/** @type {string} */ key) => {
    if (!earned.includes(key)) return "missing";
    return earned.indexOf(key) < seen ? "earned" : "new";
  };
  return h(
    "section",
    { class: "leaf" },
    h("h2", {}, t(`${name}.title`)),
    h("ul", { class: "tallies" }, record(trips)),
    bests(trips, lowest).map(([edition, count]) =>
      h("p", { class: "best" }, h("b", {}, t(`${name}.best`, { count })), " · ", edition),
    ),
    medalShelf(box, trips),
    Object.entries(pages).flatMap(([page, ids]) => {
      const have = ids.filter((id) => earned.includes(`${name}.${id}`)).length;
      const count = h(
        "span",
        { class: have === ids.length ? "full" : "" },
        `${have} / ${ids.length}`,
      );
      return [h("h3", {}, t(`${name}.stamps.${page}`), " ", count), stampGrid(box, ids, stateOf)];
    }),
  );
}
