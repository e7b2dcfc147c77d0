// Each event, played out on the board.

import { pips, rollDie } from "../../../shell/ui/die.js";
import { animate, inFull } from "../../../shell/ui/motion.js";
import { sound } from "../../../shell/ui/sound.js";
import { t } from "../../../text/index.js";
import { cheer } from "./cheer.js";

/** @import { Board } from "../board/board.js" */
/** @import { Pieces } from "../board/pieces.js" */
/** @import { Event, Leg, View } from "../types.js" */

/** @param {Board} board @param {Event} event @param {View} after */
export async function playEvent(board, event, after) {
  const { park, context, labyrinthScreen } = board;
  const { pieces } = park;
  const { seat } = event;
  const mine = context.mode === "play" && context.holds(seat);
  const tip = (/** @type {string} */ id, /** @type {Element} */ anchor) =>
    (mine || context.lesson) && context.tip(id, t(`disneyland.tip.${id}`), anchor);

  park.scene.camera.showAll();
  switch (event.type) {
    case "turn":
      board.showTurn(after, seat);
      animate(pieces.pawns[seat].children[0], { translate: ["0 0", "0 -30px", "0 0"] }, 400);
      return;
    case "roll":
    case "contacts": {
      if (mine && context.learnt?.has("aim") === false) context.instruct(t("shell.yourTurn"));
      await tip("aim", pieces.pawns[seat]);
      const faces = [1, 2, 3, 4, 5, 6].map(pips);
      return rollDie(board.poster, faces, event.pips - 1, (die) => context.thrown(seat, die));
    }
    case "travel":
      for (const leg of event.legs) await travel(pieces, seat, leg);
      return;
    case "summon":
      return conjure(pieces, pieces.moved(event.opponent, "footpath", event.space));
    case "fly":
      if (context.lesson) await tip("fly", pieces.pawns[seat]);
      return conjure(pieces, pieces.moved(seat, "footpath", event.space));
    case "ramp": {
      const up = pieces.moved(seat, "ramp");
      const { displaced } = event;
      await conjure(
        pieces,
        displaced === null ? up : pieces.moved(displaced, "beside_castle", undefined, up),
      );
      return tip("ramp", pieces.pawns[seat]);
    }
    case "marble":
      return event.door && animate(park.scene.door, { scale: ["1 1", ".1 1", ".1 1", "1 1"] }, 700);
    case "alice":
      return labyrinthScreen.walk(event);
    case "won": {
      if (after.result) return cheer(labyrinthScreen.element, event.souvenir);
      board.leaveLabyrinth();
      await cheer(board.poster, event.souvenir, pieces.pawns[seat]);
      pieces.show({ ...pieces.standing, souvenirs: after.souvenirs });
      board.showTurn(after, seat);
      sound("collect");
      animate(pieces.pawns[seat].children[0], { scale: [1, 2, 2, 1] }, 800);
      if (after.goals[seat].length > 1) return tip("more", park.scene.tiles[after.goals[seat][0]]);
      const [last] = after.goals[seat];
      const finishing = context.edition.park.spaces[last].kind === "tinker_bell";
      return finishing && tip("finish", park.scene.tiles[last]);
    }
    case "lost":
      if (event.souvenir === "balloons" && inFull()) {
        sound("lose");
        await labyrinthScreen.lose(event.shut_in);
      }
      if (after.result) return;
      board.leaveLabyrinth();
      return tip("lost", pieces.pawns[seat]);
    case "needs_bag":
    case "nobody":
      return inFull() && sound("no");
    case "parade":
      return animate(
        pieces.pawns[seat].children[0],
        { translate: ["0 0", "0 160px"], scale: [1, 1.8] },
        700,
      );
  }
}

/** @param {Pieces} pieces @param {Pieces["standing"]} standing */
function conjure(pieces, standing) {
  sound("magic");
  return pieces.leap(standing, 1000, 1.2, true);
}

/** @param {Pieces} pieces @param {number} seat @param {Leg} leg */
function travel(pieces, seat, { leg, pawn, train, rider }) {
  if (leg === "walk") return pieces.walk(seat, pawn.length - 1);
  if (leg === "ride" || leg === "shunt") return pieces.steam((train.length - 1) * 2);
  let after = pieces.moved(seat, leg === "board" ? "train" : "footpath");
  if (leg === "board" && rider !== null) after = pieces.moved(rider, "footpath", undefined, after);
  sound("pop");
  return pieces.leap(after, 320, 0.5);
}
