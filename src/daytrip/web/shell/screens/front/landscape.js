// The front page's picture: a road and a railway setting out across the hills.

import { art, picture, s, set } from "../../ui/dom.js";

/** @param {SVGElement} drawing @param {number} x @param {number} y */
function at(drawing, x, y, scale = 1) {
  return s("g", { transform: `translate(${x} ${y}) scale(${scale})` }, drawing);
}

const cloud = () =>
  art`<path d="M0 0a15 15 0 0 1 8-28 22 22 0 0 1 41-8 17 17 0 0 1 26 11A13 13 0 0 1 78 0Z" fill="#fff" stroke="none"/>`;

const tree = (/** @type {string} */ green) => art`
  <path d="M0 0V-16" stroke-width="4"/>
  <path d="M0-13c-20 2-23-16-12-21-2-19 26-19 24 0 11 5 8 23-12 21Z" fill="${green}"/>`;

const cactus = () => art`
  <path d="M-5 0V-14q-13 0-13-12v-8a4 4 0 0 1 8 0v7q0 5 5 5v-22a5 5 0 0 1 10 0v16q5 0 5-5v-5a4 4 0 0 1 8 0v6q0 12-13 12V0Z" fill="#4f9d57"/>`;

const balloon = (/** @type {string} */ colour) => art`
  <path d="M-7 32-5 44M7 32 5 44" fill="none"/><path d="M-7 44H7L5 54H-5Z" fill="#c98d4b"/>
  <path d="M-7 33C-52 0-24-32 0-32S52 0 7 33Z" fill="${colour}"/>
  <path d="M-3 33C-22 0-12-32 0-32S22 0 3 33Z" fill="#fff4d6"/>`;

const car = () => art`
  <rect x="-22" y="-57" width="24" height="12" rx="2" fill="#17b0ad"/>
  <rect x="2" y="-53" width="15" height="8" rx="2" fill="#f7c325"/>
  <path d="M-44-9v-12q0-6 7-7l8-15q1-2 4-2h42q3 0 5 3l9 14q15 1 15 11v8Z" fill="#e5484d"/>
  <path d="M-28-28l5-11h17v11ZM0-28v-11h16l7 11Z" fill="#d9f3ff"/>
  <circle cx="-14" cy="-32" r="4" fill="#8a5a3a" stroke="none"/>
  <circle cx="8" cy="-32" r="4" fill="#f0bd8f" stroke="none"/>
  <circle cx="41" cy="-19" r="3" fill="#ffe27a"/>
  <g fill="#fffaf0" stroke-width="6"><circle cx="-25" cy="-8" r="6"/><circle cx="26" cy="-8" r="6"/></g>`;

const carriage = (/** @type {string} */ colour) => art`
  <path d="M-18-20v-12M0-20v-12M18-20v-12M-28-9h56" fill="none"/>
  <path d="M-23-31q23-10 46 0Z" fill="#fff4d6"/>
  <rect x="-21" y="-20" width="42" height="14" rx="3" fill="${colour}"/>
  <g fill="#fff4d6"><circle cx="-11" cy="-5" r="5"/><circle cx="11" cy="-5" r="5"/></g>`;

const engine = () => art`
  <g fill="#fff" stroke="none"><circle cx="-13" cy="-51" r="6"/><circle cx="0" cy="-60" r="8"/><circle cx="18" cy="-66" r="10"/></g>
  <path d="M-19-26l-4-15h15l-4 15Z" fill="#27305c"/><path d="M-24-12-33-2h13Z" fill="#f7c325"/>
  <rect x="-26" y="-27" width="34" height="19" rx="8" fill="#2f9e68"/>
  <path d="M4-8v-30h21v30Z" fill="#e5484d"/><path d="M0-38h29" stroke-width="4"/>
  <rect x="9" y="-32" width="11" height="10" fill="#d9f3ff"/>
  <g fill="#f7c325"><circle cx="-13" cy="-5" r="5"/><circle cx="13" cy="-8" r="8"/></g>`;

const hills = () => art`
  <g stroke="none">
    <circle cx="250" cy="150" r="84" fill="#fff3b8" opacity=".6"/><circle cx="250" cy="150" r="58" fill="#ffd84f"/>
    <path d="M-20 250 20 150h70l14 44h40l12-24h44l34 80ZM300 250l26-86h20l8-22h40l30 108Z" fill="#e9925e"/>
    <path d="M12 170h84l3 10H8ZM320 184h84l3 10h-90Z" fill="#f6b884"/>
    <path d="M760 260Q1000 150 1230 200T1620 170V300H760Z" fill="#a9d98b"/>
    <g fill="#c9b3ec"><path d="M1226 206v-60h20v24h14v-56h26v56h14v-24h20v66Z"/></g>
    <path d="M1221 147l15-36 15 36ZM1254 115l19-50 19 50ZM1295 147l15-36 15 36Z" fill="#7d6bd0"/>
    <path d="M1273 68V48l16 6-14 6v8Z" fill="#e5484d"/>
    <path d="M1264 206v-14a9 9 0 0 1 18 0v16ZM1270 140v-9a3 3 0 0 1 6 0v9Z" fill="#7d6bd0"/>
    <path d="M-20 226Q260 196 560 236T1100 240 1620 232V320H-20Z" fill="#f3d38b"/>
    <path d="M640 320Q720 238 960 236T1620 226V320Z" fill="#7cc46d"/>
  </g>
  <path d="M880 258H1620" stroke="#8a5a3a" stroke-width="7" stroke-dasharray="4 9" stroke-linecap="butt"/>
  <path d="M880 255H1620"/>
  <path d="M-20 264H640Q730 264 800 330" fill="none" stroke="#5d5568" stroke-width="26"/>
  <path d="M-20 264H640Q730 264 800 330" fill="none" stroke="#fff4d6" stroke-dasharray="16 16"/>
  <path d="M-20 302Q400 276 800 296T1620 290V330H-20Z" fill="#fffaf0" stroke="none"/>`;

export function landscape() {
  const train = s("g", { class: "arrive-left" }, [
    at(engine(), 940, 254),
    ...["#9061d9", "#f7c325", "#17b0ad"].map((colour, n) =>
      at(carriage(colour), 993 + n * 52, 254),
    ),
  ]);
  const scene = s(
    "g",
    { stroke: "#3b2a20", "stroke-width": 2, "stroke-linejoin": "round", "stroke-linecap": "round" },
    [at(cloud(), 70, 84), at(cloud(), 380, 66, 0.8), at(cloud(), 1090, 70, 1.1)],
    [at(cloud(), 1420, 104, 0.9), hills()],
    [at(balloon("#e5484d"), 470, 110), at(balloon("#17b0ad"), 1130, 122, 0.7)],
    [at(cactus(), 130, 240), at(cactus(), 470, 242, 1.1), at(cactus(), 715, 250, 0.7)],
    [at(tree("#3f9a5b"), 860, 262), at(tree("#f2a0b8"), 1180, 236), at(tree("#3f9a5b"), 1370, 232)],
    [at(tree("#5cb463"), 1410, 238, 1.3), at(tree("#f2a0b8"), 1520, 230)],
    [train, s("g", { class: "arrive-right" }, at(car(), 625, 268))],
  );
  return set(picture("0 0 1600 310", scene), { preserveAspectRatio: "xMidYMax slice" });
}
