// One try at a physical toy, for as many drops as the rules give it.

import { pips, rollDie } from "../../../shell/ui/die.js";
import { fill, h } from "../../../shell/ui/dom.js";
import { t } from "../../../text/index.js";
import { LiveToy } from "../toys/live.js";
import { playOver } from "./practice-link.js";

/** @import { AnyScene } from "../toys/scenes.gen.js" */
/** @import { Ended, Try } from "./types.js" */

/** @param {HTMLElement} parent @param {Try} wanted @param {string} path @param {AbortSignal} left @returns {Promise<Ended>} */
export function physicalTry(parent, wanted, path, left) {
  /** @type {LiveToy | undefined} */
  let live;
  return playOver(path, wanted, left, {
    async show(message, send) {
      if (message.type === "error") live?.refused();
      if (message.type === "toy") {
        const toy = /** @type {{name: string, scene: AnyScene} | null} */ (message.toy);
        if (live) live.receive(message.frames, toy);
        else if (toy) {
          await rollForContacts(parent, toy.scene);
          left.throwIfAborted();
          const turn = { name: toy.name, mine: true };
          live = new LiveToy(fill(parent), turn, toy.scene, (input) =>
            send({ type: "toy", input: { ...input } }),
          );
          live.offerWaysOut({ canGiveUp: !!wanted.inContest });
        }
      }
      if (message.type !== "outcome" || !live) return undefined;
      const { overlay } = live;
      const { cause } = await live.playOut(message.outcome);
      left.throwIfAborted();
      overlay.showResult(cause);
      if (!message.award) {
        live = undefined;
        overlay.offerButton(t("toy-box.toTheTop"), () => send({ type: "go_on" })).focus();
        return undefined;
      }
      return {
        award: message.award,
        words: /** @type {Element} */ (overlay.element.querySelector(".toy-result > p")),
        offer(main, ...others) {
          fill(overlay.extras, others);
          fill(overlay.main, main);
        },
      };
    },
    lost() {
      live?.halt();
      live = undefined;
      fill(parent, h("p", { class: "toy-waiting", role: "status" }, t("toy-box.reconnecting")));
    },
    halt: () => live?.halt(),
  });
}

/** As in a game, the die says how many contacts the box's own Orbitron allows. @param {HTMLElement} parent @param {AnyScene} scene */
async function rollForContacts(parent, scene) {
  if (scene.kind !== "orbitron" || scene.level || scene.frame[0] > 0) return;
  await rollDie(fill(parent), [1, 2, 3, 4, 5, 6].map(pips), scene.allowed - 1);
}
