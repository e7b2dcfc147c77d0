// One try at the labyrinth, at a table that is never stored. A bot hides the bottles.

import { api, Refusal } from "../../../shell/net/api.js";
import { Link } from "../../../shell/net/link.js";
import { closeBubble } from "../../../shell/ui/bubble.js";
import { h, picture } from "../../../shell/ui/dom.js";
import { keep } from "../../../shell/ui/draw.js";
import { animate, still } from "../../../shell/ui/motion.js";
import { sound } from "../../../shell/ui/sound.js";
import { focusOn, targets } from "../../../shell/ui/target.js";
import { announce } from "../../../shell/ui/voice.js";
import { t } from "../../../text/index.js";
import { sprite } from "../art/pictures.js";
import { same } from "../board/squares.js";
import { LabyrinthScreen } from "../choices/labyrinth.js";
import { confetti } from "../toys/overlay.js";

/** @import { Point } from "../../../shell/game.js" */
/** @import { AtTable, TableMade, Update, Welcome } from "../../../shell/net/protocol.js" */
/** @import { Edition, Event, View } from "../types.js" */
/** @import { Ended, Result, Try } from "./types.js" */

/** @param {HTMLElement} host @param {Try} wanted @param {AbortSignal} left @returns {Promise<Ended>} */
export async function labyrinthTry(host, wanted, left) {
  const { game, level } = wanted;
  const request = { game, level, practice: "labyrinth", seats: ["human", "random"] };
  /** @type {TableMade} */
  const { id } = await api("tables", request);
  left.throwIfAborted();
  const over = new AbortController();
  /** @type {Walk | undefined} */
  let walk;
  left.addEventListener("abort", () => over.abort(), { signal: over.signal });
  over.signal.addEventListener("abort", () => walk?.screen.maze.withdraw());

  /** @type {Promise<Ended>} */
  const ended = new Promise((resolve, reject) => {
    let shown = Promise.resolve();
    /** @param {AtTable} message */
    const receive = (message) => {
      if (message.type === "error" && message.code !== "stale_prompt") reject(new Refusal(message));
      if (message.type === "welcome" && !walk) {
        const screen = new LabyrinthScreen(/** @type {Edition} */ (message.edition));
        walk = new Walk(screen, wanted.easy, (move) => link.send(move), over.signal);
        host.replaceChildren(screen.element);
      }
      if (!walk || (message.type !== "welcome" && message.type !== "update")) return;
      const [walking, result] = [walk, walk.resultOf(message)];
      if (result) {
        over.abort();
        wanted.decided(result);
      }
      const show = async () => {
        await walking.follow(message);
        left.throwIfAborted();
        if (result) resolve(walking.conclude(result));
        else walking.offer(message);
      };
      shown = shown.then(show).catch(reject);
    };
    const lost = () => {
      walk?.screen.maze.withdraw();
      walk?.screen.tray.show(t("toy-box.reconnecting"));
    };
    const link = new Link(`tables/${id}/socket`, { receive, lost }, over.signal);
  });
  return ended.finally(() => over.abort());
}

/** @param {Welcome | Update} position */
function viewIn({ seats }) {
  return /** @type {View} */ (seats[0].view);
}

class Walk {
  #steps = 0;
  /** Each door that has stopped her, with the size that she was. */
  #wrongDoors = new Set();
  #easy;
  #send;
  #over;

  /** @param {LabyrinthScreen} screen @param {boolean} easy @param {(message: object) => void} send @param {AbortSignal} over */
  constructor(screen, easy, send, over) {
    this.screen = screen;
    this.#easy = easy;
    this.#send = send;
    this.#over = over;
  }

  /** @param {Welcome | Update} position @returns {Result | undefined} */
  resultOf(position) {
    const { result } = viewIn(position);
    if (!result) return;
    const { led } = this.screen;
    const helped = led || this.#easy;
    if (!result.winners.includes(0)) return { stars: 0, score: null, helped };
    const stars = Math.max(1, 3 - Math.ceil(this.#wrongDoors.size / 2) - Number(led));
    return { stars, score: this.#steps, helped };
  }

  /** @param {Welcome | Update} position */
  async follow(position) {
    const events = /** @type {Event[]} */ (position.type === "update" ? position.events : []);
    for (const event of events) {
      if (event.type === "lost") await this.screen.lose(event.shut_in);
      if (event.type !== "alice") continue;
      await this.screen.walk(event);
      if (event.bottle !== null) announce(t(`disneyland.maze.is.${event.size}`));
    }
  }

  /** @param {Welcome | Update} position */
  offer(position) {
    const { screen } = this;
    const [view, { seat, prompt }] = [viewIn(position), position.seats[0]];
    if (!view.labyrinth || this.#over.aborted) return;
    screen.show(view.labyrinth);
    if (view.prompt !== "labyrinth") return;
    const play = (/** @type {string} */ move) => {
      this.#steps++;
      screen.maze.withdraw();
      screen.tray.show(t(`disneyland.maze.is.${view.labyrinth?.alice?.size}`));
      this.#send({ type: "move", seat, prompt, move });
    };
    const wander = (/** @type {Point} */ square) => {
      if (!screen.maze.isOpen(square))
        this.#wrongDoors.add(`${square} ${view.labyrinth?.alice?.size}`);
      else if (!same(square)(screen.maze.at)) this.#steps++;
    };
    screen.offerWalks(view, play, { easy: this.#easy, wander });
    focusOn(targets()[0]);
  }

  /** @param {Result} result @returns {Ended} */
  conclude(result) {
    const { maze, tray, shutIn } = this.screen;
    const won = result.stars > 0;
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
    return {
      result,
      words,
      offer: (main, ...others) => tray.show("", [...others, main].map(keep)),
    };
  }
}
