// A person's animal, by which a child who cannot read finds their own: on a passport, at set-up
// and on both boards. Grown-ups have glasses, a collar and long legs; little ones a curl and a bib.

import { art, picture, s, set } from "./dom.js";
import { PEN } from "./expressions.js";
import { hatDrawing } from "./hats.js";
import { arms, features } from "./moods.js";
import { seatBadge } from "./seats.js";

/** @import { Piece } from "../game.js" */
/** @import { Age } from "../people.js" */
/** @import { Hat } from "./hats.js" */
/** @import { Mood } from "./expressions.js" */

/** @typedef {{face: number, age?: Age | null, hat?: Hat}} Looks */

const FACES = {
  fox: () => art`<path d="M-17-3-16-21-4-12h8l12-9 1 18 4 6Q12 17 0 19-12 17-21 3Z" fill="#f08a3c"/>
    <path d="M-21 3Q-8 1 0 10 8 1 21 3 12 17 0 19-12 17-21 3Z" fill="#fff"/>`,
  frog: () =>
    art`<path d="M-17-6a8 8 0 1 1 15-5h4a8 8 0 1 1 15 5c10 12-1 24-17 24S-27 6-17-6Z" fill="#7cc85a"/>`,
  bear: () => art`<g fill="#b9814f"><circle cx="-14" cy="-13" r="7"/><circle cx="14" cy="-13" r="7"/>
    <ellipse cy="2" rx="19" ry="17"/></g><ellipse cy="9" rx="10" ry="8" fill="#f3dcb8" stroke="none"/>`,
  rabbit:
    () => art`<path d="M-12-8c-9-20 10-20 9-3h6c-1-17 18-17 9 3 12 12 3 27-12 27S-24 4-12-8Z" fill="#fff"/>
    <path d="M-9-17l1 6M9-17l-1 6" stroke="#f7a8bd" stroke-width="3"/>`,
  cat: () => art`<path d="M-18-2-16-20-6-12H6l10-8 2 18c4 14-6 21-18 21S-22 12-18-2Z" fill="#b7b3d9"/>
    <path d="M-23 5l9 2M-23 12l9-1M23 5l-9 2M23 12l-9-1M0-12v5" fill="none"/>`,
  pig: () => art`<g fill="#f9b3c4"><path d="M-19-3V-19l14 7h10l14-7v16Z"/><ellipse cy="2" rx="19" ry="17"/></g>
    <ellipse cy="6" rx="7" ry="4.5" fill="#f0829f"/>`,
  lion: () => art`<circle r="19" fill="#c8622b" stroke="#c8622b" stroke-width="9" stroke-dasharray="0 8.5"/>
    <circle cy="1" r="16" fill="#ffd262"/>`,
  mouse:
    () => art`<g fill="#9fd3e8"><path d="M-13-3a8 8 0 1 1 7-8h12a8 8 0 1 1 7 8Q22 14 0 20-22 14-13-3Z"/></g>
    <path d="M-22 9l10 1M22 9l-10 1" fill="none"/>`,
};

export const FACE_NAMES = /** @type {(keyof typeof FACES)[]} */ (Object.keys(FACES));
/** The colour of each one's paws. */
const FURS = ["#f08a3c", "#7cc85a", "#b9814f", "#fff", "#b7b3d9", "#f9b3c4", "#ffd262", "#9fd3e8"];
/** How long each age's legs are, and how large it is drawn. */
const BUILDS = { little: [7, 0.84], child: [16, 0.94], grown: [40, 1] };

/** A hat would hide the rabbit's own. */
const LONG_EARS = () =>
  art`<path d="M-14-12C-31-26-18-37-7-20M14-12C31-26 18-37 7-20" fill="#fff"/>
    <path d="M-18-25l4 5M18-25l-4 5" stroke="#f7a8bd" stroke-width="3"/>`;
const CHEEKS = () =>
  art`<path d="M-12 7h.1M12 7h.1" stroke="#ff7d9c" stroke-width="5" opacity=".6"/>`;
const MARKS = {
  little: () => [
    CHEEKS(),
    art`<path d="M-11 16q11 6 22 0 1 9-11 9t-11-9z" fill="#bfe6f5" stroke-width="1.4"/>
      <path d="M0-12q-5-6 0-9t5 2q-1 3-4 1" fill="none"/>`,
  ],
  child: () => [CHEEKS()],
  grown: () => [
    art`<g fill="#fff" fill-opacity=".3"><rect x="-14.5" y="-5.5" width="12.5" height="11" rx="4"/>
      <rect x="2" y="-5.5" width="12.5" height="11" rx="4"/></g><path d="M-2-2h4M-14.5-3-18-4M14.5-3 18-4"/>
      <path d="M0 19.5-10 16l3 8.5zM0 19.5 10 16 7 24.5z" fill="#fff" stroke-width="1.4"/>`,
  ],
};

/** @param {Looks} looks */
export function furOf({ face }) {
  return FURS[face % FURS.length];
}

/**
 * A head for a drawing, about 21 in radius, which shares the feelings of `who`.
 * @param {Looks} looks
 * @param {string} who
 * @param {Mood} [mood]
 */
export function head({ face, age, hat }, who, mood) {
  const [animal, worn] = [FACE_NAMES[face % FACE_NAMES.length], hatDrawing(hat)];
  const eyes = set(features(who, mood), { transform: "translate(0 1) scale(.8)" });
  return s(
    "g",
    { ...PEN, "stroke-width": 1.8, transform: "scale(1.2)", "data-face": face % FURS.length },
    FACES[animal](),
    art`<path d="M-1 4.5h2" stroke-width="3"/>`,
    [eyes, ...MARKS[age ?? "child"]()],
    [worn && animal === "rabbit" && LONG_EARS(), worn],
  );
}

/** Whose piece or seat it is. Undefined for a character. @param {Omit<Piece, "seat" | "character">} piece @returns {Looks | undefined} */
export function looksOf({ face, age, hat }) {
  return typeof face === "number" ? { face, age, hat } : undefined;
}

/** @param {Looks} looks */
export function face(looks) {
  const frame = looks.hat && looks.hat !== "none" ? "-32 -37 64 68" : "-30 -30 60 62";
  return set(picture(frame, head(looks, "", "calm")), { class: "animal" });
}

/** Beside a name: the person's face, or else their seat's shape. @param {Piece} piece */
export function pieceBadge(piece) {
  const looks = looksOf(piece);
  return looks ? set(face(looks), { class: "badge" }) : seatBadge(piece.seat);
}

/**
 * From head to foot. Everybody stands on one line, so that their heights tell their ages.
 * @param {Looks} looks
 * @param {string} shirt a colour
 * @param {Mood} mood
 */
export function figure(looks, shirt, mood) {
  const [legs, size] = BUILDS[looks.age ?? "child"];
  const waist = looks.age === "grown" ? 56 : 44;
  const standing = s(
    "g",
    { ...PEN, "stroke-width": 2.2, transform: `scale(${size}) translate(0 ${-waist - legs})` },
    art`<path d="M-14 ${waist - 4}h28v${legs}H2v${4 - legs}h-4v${legs - 4}h-12z" fill="#4a4388"/>
      <path d="M-2 ${waist + legs}v-6h-11q-6 1-5 6zM2 ${waist + legs}v-6h11q6 1 5 6z" fill="#fffaf0"/>
      <path d="M-17 ${waist}Q-17 16-9 16H9q8 0 8 ${waist - 16}z" fill="${shirt}"/>`,
    looks.age === "grown" && art`<path d="M0 28v28M5 35h.1M5 43h.1M5 51h.1" stroke-width="1.8"/>`,
    [head(looks, "", mood), arms("", mood, shirt, furOf(looks))],
  );
  return picture("-45 -134 90 138", standing);
}

/** Stands for any bot. */
export function robot() {
  return art`<g stroke="#2b2140" stroke-width="2.2" stroke-linejoin="round" stroke-linecap="round">
    <path d="M0-18v-7"/><circle cy="-26" r="3.5" fill="#e5484d"/><path d="M-26-5h52v13h-52z" fill="#ffcf3f"/>
    <rect x="-21" y="-18" width="42" height="38" rx="10" fill="#c5d3e0"/>
    <rect x="-15" y="-10" width="30" height="23" rx="7" fill="#27305c"/>
    <path d="M-7-3v3M7-3v3" stroke="#7ff0e0" stroke-width="5"/><path d="M-5 6q5 4 10 0" fill="none" stroke="#7ff0e0"/></g>`;
}
