// What can be set on one space of the map.

import { option, options, textField } from "../../../shell/screens/editor/fields.js";
import { problemList } from "../../../shell/screens/editor/problems.js";
import { button, closeSheet, select, sheet } from "../../../shell/ui/controls.js";
import { h, picture } from "../../../shell/ui/dom.js";
import { memo } from "../../../shell/ui/draw.js";
import { icon } from "../../../shell/ui/icons.js";
import { hasText, t } from "../../../text/index.js";
import { PAINT } from "../art/cards.js";
import { spaceFace } from "../art/spaces.js";
import { sticker } from "../art/sticker.js";
import { LANDMARKS } from "../passport.js";
import { cut, join, neighbours, removeSpace } from "./draft.js";

/** @import { Colour, Space } from "../types.js" */
/** @import { Session } from "./draft.js" */

export const COLOURS = /** @type {Colour[]} */ (Object.keys(PAINT));
/** @type {Pick<Space, "kind" | "colour">[]} */
const KINDS = [
  ...COLOURS.map((colour) => ({ kind: /** @type {const} */ ("pin"), colour })),
  { kind: "die" },
  { kind: "bonus" },
  { kind: "start" },
  { kind: "concert" },
];

/** @param {Pick<Space, "kind" | "colour">} space */
export function kindName({ kind, colour }) {
  return t(`goofy-editor.kind.${colour ?? kind}`);
}

/** @param {Space["landmark"]} picked @param {(landmark: Space["landmark"]) => void} pick */
function pickLandmark(picked, pick) {
  const all = /** @type {NonNullable<Space["landmark"]>[]} */ (["house", "liberty", ...LANDMARKS]);
  const choose = (/** @type {Space["landmark"]} */ landmark) => () => {
    closeSheet();
    pick(landmark);
  };
  const pictures = all.map((name) => {
    const stamp = `goofy.stamp.${name}`;
    const label = t(hasText(stamp) ? stamp : `goofy-editor.landmark.${name}`);
    const drawing = picture("-35 -35 70 70", sticker(name, [0, 0], 64, { sheet: "landmarks" }));
    return option(label, drawing, name === picked, choose(name));
  });
  const none = option(t("goofy-editor.landmark.none"), icon("close"), !picked, choose(undefined));
  sheet(t("goofy-editor.landmark"), options(t("goofy-editor.landmark"), [none, pictures]));
}

/** @param {Session} session @param {number} number @param {() => void} removed */
export function spaceFields(session, number, removed) {
  const { spaces } = session.draft.map;
  const space = spaces[number];
  /** @param {Partial<Space>} values @param {string} [field] */
  const give = (values, field) =>
    session.change(({ map }) => Object.assign(map.spaces[number], values), field);
  const kinds = KINDS.map(({ kind, colour }) => {
    const tokens = kind === "bonus" ? [null, null] : [];
    const face = picture("-36 -38 72 72", memo(spaceFace, { kind, colour }, tokens));
    const picked = kind === space.kind && colour === space.colour;
    return option(kindName({ kind, colour }), face, picked, () => give({ kind, colour }), {
      "data-repeats": true,
    });
  });
  const joined = neighbours(session.draft.map, number);
  const roads = joined.map((other) => {
    const { name } = spaces[other];
    const onclick = () =>
      session.change(({ map }) =>
        cut(map, (ends) => ends.includes(number) && ends.includes(other)),
      );
    const label = t("goofy-editor.road.removeTo", { name });
    return h(
      "button",
      { class: "chip", "aria-label": label, onclick },
      icon("close"),
      h("bdi", {}, name),
    );
  });
  /** @type {[string, string][]} */
  const others = spaces.flatMap(({ name }, other) =>
    other === number || joined.includes(other) ? [] : [[`${other}`, name]],
  );
  const joinTo = (/** @type {string} */ other) =>
    other && session.change(({ map }) => join(map, [number, Number(other)]));
  const remove = () => {
    session.change(({ map }) => removeSpace(map, number));
    removed();
  };
  return h(
    "div",
    { class: "ed-fields" },
    options(t("editor.kind"), kinds),
    problemList(session.problemsAt("map", "spaces", number)),
    textField(t("goofy-editor.space.name"), space.name, (name) =>
      give({ name }, `space ${number}`),
    ),
    select(t("goofy-editor.roads"), [["", t("goofy-editor.road.add")], ...others], "", joinTo),
    h("div", { class: "chips" }, roads),
    h(
      "div",
      { class: "buttons" },
      button(
        t("goofy-editor.landmark"),
        () => pickLandmark(space.landmark, (landmark) => give({ landmark })),
        { icon: "star" },
      ),
      button(t("editor.remove"), remove, { icon: "bin" }),
    ),
  );
}
