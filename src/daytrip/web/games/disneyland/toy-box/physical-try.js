// One try at a physical toy, over a socket that has no table.

import { Refusal } from "../../../shell/net/api.js";
import { Link } from "../../../shell/net/link.js";
import { askFirst } from "../../../shell/ui/ask-first.js";
import { button } from "../../../shell/ui/controls.js";
import { pips, rollDie } from "../../../shell/ui/die.js";
import { fill, h } from "../../../shell/ui/dom.js";
import { t } from "../../../text/index.js";
import { LiveToy } from "../toys/live.js";

/** @import { AtTable, InPractice } from "../../../shell/net/protocol.js" */
/** @import { AnyScene } from "../toys/scenes.gen.js" */
/** @import { Ended, Try } from "./types.js" */

/** @param {HTMLElement} host @param {Try} wanted @param {AbortSignal} left @returns {Promise<Ended>} */
export async function physicalTry(host, wanted, left) {
  const { toy, level, easy } = wanted;
  const contacts = 1 + Math.floor(Math.random() * 6);
  if (toy === "orbitron" && !level) await rollDie(host, [1, 2, 3, 4, 5, 6].map(pips), contacts - 1);
  const query = `help=${easy ? "easy" : "none"}&contacts=${contacts}&level=${level}`;

  let played = await playAt(host, wanted, toy, query, left);
  if (played.outcome === "shovel") {
    const { overlay } = played.live;
    overlay.showResult((await played.live.playOut(played.outcome)).cause);
    await new Promise((go) => overlay.offerButton(t("toy-box.toTheTop"), () => go(null)).focus());
    played = await playAt(host, wanted, "mountain_top", query, left);
  }
  const { live, scene, outcome } = played;
  const { overlay } = live;
  const result = { stars: scene.ending?.stars ?? 0, score: scene.ending?.score ?? null };
  wanted.decided({ ...result, helped: easy });
  const { cause } = await live.playOut(outcome);
  left.throwIfAborted();
  overlay.showResult(cause);
  return {
    result: { ...result, helped: easy },
    words: /** @type {Element} */ (overlay.element.querySelector(".toy-result > p")),
    offer(main, ...others) {
      fill(overlay.extras, others);
      fill(overlay.main, main);
    },
  };
}

/**
 * @param {HTMLElement} host
 * @param {Try} wanted
 * @param {string} name
 * @param {string} query
 * @param {AbortSignal} left
 * @returns {Promise<{live: LiveToy, scene: AnyScene, outcome: string}>}
 */
function playAt(host, { game, inContest }, name, query, left) {
  const over = new AbortController();
  /** @type {{live: LiveToy, scene: AnyScene} | undefined} */
  let shown;
  left.throwIfAborted();
  left.addEventListener("abort", () => over.abort(), { signal: over.signal });
  over.signal.addEventListener("abort", () => shown?.live.halt());

  return new Promise((resolve, reject) => {
    const send = (/** @type {object} */ input) => link.send({ type: "toy", input });
    const giveUp = async () => {
      const words = { destroy: t("toys.giveUp"), keep: t("toys.carryOn") };
      if (await askFirst({ question: t("toys.giveUp.question"), ...words }))
        send({ do: "give_up" });
    };
    const begin = (/** @type {AnyScene} */ scene) => {
      shown = { live: new LiveToy(fill(host), { name, mine: true }, scene, send), scene };
      if (inContest && scene.optional)
        fill(shown.live.overlay.extras, button(t("toys.giveUp"), giveUp));
    };
    /** @param {AtTable | InPractice} message */
    const receive = (message) => {
      if (message.type === "toy") {
        const toy = /** @type {{scene: AnyScene} | null} */ (message.toy);
        if (!shown) return toy && begin(toy.scene);
        shown.scene = toy?.scene ?? shown.scene;
        shown.live.receive(message.frames, toy);
      } else if (message.type === "outcome" && shown) {
        over.abort();
        resolve({ ...shown, outcome: message.outcome });
      } else if (message.type === "error") {
        if (shown) return shown.live.refused();
        over.abort();
        reject(new Refusal(message));
      }
    };
    // Practice is not stored, so a new link brings a new try.
    const lost = () => {
      shown?.live.halt();
      shown = undefined;
      fill(host, h("p", { class: "toy-waiting", role: "status" }, t("toy-box.reconnecting")));
    };
    const link = new Link(`practice/${game}/${name}?${query}`, { receive, lost }, over.signal);
  });
}
