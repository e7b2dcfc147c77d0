// One try at the labyrinth, whose bottles are hidden at random.

import { closeBubble } from "../../../shell/ui/bubble.js";
import { fill, h, picture } from "../../../shell/ui/dom.js";
import { keep } from "../../../shell/ui/draw.js";
import { animate, still } from "../../../shell/ui/motion.js";
import { sound } from "../../../shell/ui/sound.js";
import { focusOn, targets } from "../../../shell/ui/target.js";
import { announce } from "../../../shell/ui/voice.js";
import { t } from "../../../text/index.js";
import { sprite } from "../art/pictures.js";
import { LabyrinthScreen } from "../choices/labyrinth.js";
import { confetti } from "../toys/overlay.js";
import { playOver } from "./practice-link.js";

/** @import { InPractice } from "../../../shell/net/messages.gen.js" */
/** @import { Walking } from "../../../shell/net/protocol.js" */
/** @import { Award } from "../../../shell/net/toy-box.gen.js" */
/** @import { Edition, Event, View } from "../types.js" */
/** @import { Ended, Try } from "./types.js" */

/** @param {HTMLElement} parent @param {Try} wanted @param {string} path @param {AbortSignal} left @returns {Promise<Ended>} */
export function labyrinthTry(parent, wanted, path, left) {
  /** @type {LabyrinthScreen | undefined} */
  let screen;
  return playOver(path, wanted, left, {
    async show(message, send) {
      if (message.type !== "walking") return undefined;
      if (!screen) {
        screen = new LabyrinthScreen(/** @type {Edition} */ (message.edition));
        fill(parent, screen.element);
      }
      await follow(screen, /** @type {Event[]} */ (message.events));
      left.throwIfAborted();
      if (message.award) return conclude(screen, message.award);
      await offer(screen, message, wanted.easy, send);
      return undefined;
    },
    lost() {
      screen?.maze.withdraw();
      if (screen) screen.tray.show(t("toy-box.reconnecting"));
      else
        fill(parent, h("p", { class: "toy-waiting", role: "status" }, t("toy-box.reconnecting")));
    },
    halt: () => screen?.maze.withdraw(),
  });
}

/** @param {LabyrinthScreen} screen @param {Event[]} events */
async function follow(screen, events) {
  for (const event of events) {
    if (event.type === "lost") await screen.lose(event.shut_in);
    if (event.type !== "alice") continue;
    await screen.walk(event);
    if (event.bottle !== null) announce(t(`disneyland.maze.is.${event.size}`));
  }
}

/** @param {LabyrinthScreen} screen @param {Walking} walking @param {boolean} easy @param {(message: InPractice) => void} send */
async function offer(screen, { rev, at, led, ...walking }, easy, send) {
  const view = /** @type {View} */ (walking.view);
  const alice = view.labyrinth?.alice;
  if (!view.labyrinth || !alice || view.prompt !== "labyrinth") return;
  screen.show(view.labyrinth);
  screen.led = led;
  await screen.maze.follow(at ?? alice.at);
  const play = (/** @type {string} */ move) => {
    screen.maze.withdraw();
    send({ type: "move", rev, move });
  };
  screen.offerWalks(view, play, {
    easy,
    wander: (square) => send({ type: "wander", at: square }),
    onLead: () => send({ type: "lead" }),
  });
  focusOn(targets()[0]);
}

/** @param {LabyrinthScreen} screen @param {Award} award @returns {Ended} */
function conclude({ maze, tray, shutIn }, award) {
  const won = award.stars > 0;
  const text = t(`disneyland.maze.${won ? "found" : shutIn ? "shutIn" : "missed"}`);
  const words = h("p", {}, text);
  const card = h(
    "div",
    { class: `toy-result toy-${won ? "yes" : "no"}` },
    picture("-60 -60 120 120", sprite("labyrinth", won || !shutIn ? "rabbit" : "padlock")),
    words,
  );
  closeBubble();
  if (won && !still()) maze.camera.frame.append(confetti());
  maze.camera.frame.append(card);
  sound(won ? "win" : "lose");
  announce(text);
  animate(card, { scale: [0.3, 1.08, 1], opacity: [0, 1, 1] }, 380);
  return { award, words, offer: (main, ...others) => tray.show("", [...others, main].map(keep)) };
}
