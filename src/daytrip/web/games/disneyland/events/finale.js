// Mickey's Victory Parade: the band, the floats, and the winner on the last and grandest.

import { h, picture, s } from "../../../shell/ui/dom.js";
import { animate, pause, still } from "../../../shell/ui/motion.js";
import { SEATS } from "../../../shell/ui/seats.js";
import { playNotes, sound, tune } from "../../../shell/ui/sound.js";
import { t } from "../../../text/index.js";
import { child, greeter, sprite } from "../art/pictures.js";

/** @import { Player } from "../../../shell/game.js" */
/** @import { Souvenir } from "../types.js" */

const COLOURS = ["#ffd84d", "#f78fb0", "#7fe3dc", "#c9a8ff", "#fffaf0"];
const MARCH = [392, 523, 523, 659, 784, 659, 523, 659, 587, 698, 880, 698, 784, 659, 587, 392];
const MARCH_MS = 6400;

/**
 * @param {HTMLElement} root
 * @param {Player[]} players
 * @param {number} winner
 * @param {Souvenir[][]} souvenirs
 */
export async function parade(root, players, winner, souvenirs) {
  const pawn = (/** @type {Player} */ player) =>
    child(player, souvenirs[player.seat], player.seat === winner ? "cheer" : "keen");
  const star = pawn(players[winner]);
  star.setAttribute("transform", "translate(0 -76) scale(1.1)");
  const friends = players.filter(({ seat }) => seat !== winner).map((p) => marcher(pawn(p)));
  const cart = sprite("parade", "cart", [0, 0], 1, SEATS[winner].colour);
  const procession = h(
    "div",
    { class: "parade-procession" },
    friends.slice(0, 2),
    picture("-86 -232 172 236", sprite("parade", "throne"), cart, star),
    friends.slice(2),
    h(
      "div",
      { class: "parade-ahead" },
      ["drummer", "trumpeter"].map((name) => marcher(sprite("parade", name))),
      float("tinker_bell", "#58b368"),
      float("minnie", "#f78fb0"),
      marcher(sprite("parade", "drummer")),
      float("mickey", "#d9405f"),
      marcher(sprite("parade", "trumpeter")),
    ),
  );
  const banner = h(
    "div",
    { class: "parade-banner" },
    h("p", {}, t("disneyland.parade")),
    h("h2", {}, t("disneyland.wins", { name: players[winner].name })),
  );
  const fireworks = Array.from({ length: 8 }, (_, n) => firework(n));
  const scene = h(
    "section",
    { class: "parade", style: { "--friends": friends.length } },
    fireworks,
    skyline(),
    procession,
    banner,
  );
  root.append(scene);

  if (!still())
    playNotes(tune([...MARCH, ...MARCH.slice(0, 13), 784, 1047], 0.2, 0.3), "square", 0.05);
  const bobs = Array.from({ length: 33 }, (_, n) => (n % 2 ? "0 -4%" : "0 0"));
  const burst = { scale: [0, 1, 1.15, 0, 0, 1], opacity: [1, 1, 0, 0, 1, 1] };
  const start = `-${scene.clientWidth / 2 + procession.offsetHeight * 4.6}px 0`;
  await Promise.all([
    animate(scene, { opacity: [0, 1] }, 500),
    animate(procession, { translate: [start, "0 0"] }, MARCH_MS, { easing: "ease-out" }),
    animate(banner, { scale: [0, 1.15, 1] }, 600, { delay: MARCH_MS - 1800 }),
    ...fireworks.map((one, n) => animate(one, burst, 3600, { delay: n * 400 })),
    ...[...procession.querySelectorAll(".parade-marcher")].map((one) =>
      animate(one, { translate: bobs }, MARCH_MS),
    ),
    pause(MARCH_MS - 1800).then(() => confetti(scene)),
  ]);
}

/** @param {SVGElement} figure */
function marcher(figure) {
  return h("div", { class: "parade-marcher" }, picture("-46 -172 104 182", figure));
}

/** @param {Parameters<typeof greeter>[0]} name @param {string} colour */
function float(name, colour) {
  const cart = sprite("parade", "cart", [0, 0], 1, colour);
  const rider = s("g", { transform: "translate(0 -116) scale(1.55)" }, greeter(name, "cheer"));
  return picture("-84 -180 168 184", rider, cart);
}

function skyline() {
  const shops = [-795, -610, -425, -240, 240, 425, 610, 795].map((x) =>
    sprite("lands", "main_street", [x, 36]),
  );
  const drawing = picture("-880 -330 1760 424", sprite("lands", "castle", [0, -100], 2), shops);
  drawing.setAttribute("preserveAspectRatio", "xMidYMax slice");
  return h("div", { class: "parade-skyline" }, drawing);
}

/** @param {number} n */
function firework(n) {
  const burst = sprite("parade", "firework", [0, 0], 1, COLOURS[n % COLOURS.length]);
  const style = { left: `${(n * 37 + 2) % 80}%`, top: `${2 + ((n * n * 7) % 34)}%` };
  return h("div", { class: "parade-firework", style }, picture("-50 -50 100 100", burst));
}

/** @param {HTMLElement} scene */
export async function confetti(scene) {
  sound("win");
  if (still()) return;
  const flutter = async (/** @type {unknown} */ _, /** @type {number} */ n) => {
    const style = { left: `${Math.random() * 100}%`, background: COLOURS[n % COLOURS.length] };
    const scrap = scene.appendChild(h("i", { class: "parade-confetti", style }));
    const fall = `translate(${Math.random() * 20 - 10}cqw, 105cqh) rotate3d(1, 1, 1, ${n % 4}.5turn)`;
    await animate(scrap, { transform: ["none", fall] }, 2200, { delay: n * 25, easing: "ease-in" });
    scrap.remove();
  };
  await Promise.all(Array.from({ length: 48 }, flutter));
}
