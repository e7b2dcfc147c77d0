// The animals on passports, by which a child who cannot read finds their own.

import { art, picture, set } from "./dom.js";
import { features } from "./moods.js";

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

/** @param {number} number */
export function face(number) {
  const head = FACES[FACE_NAMES[number % FACE_NAMES.length]]();
  const nose = art`<path d="M-1 4.5h2" stroke-width="3"/>
    <path d="M-12 7h.1M12 7h.1" stroke="#ff7d9c" stroke-width="5" opacity=".6"/>`;
  const look = set(features("", "calm"), { transform: "translate(0 1) scale(.8)" });
  return set(picture("-25 -25 50 50", head, nose, look), { class: "animal" });
}
