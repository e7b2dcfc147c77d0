// One player at one level, for as long as they like.

import { currentPlayer, personOf } from "../../../shell/people.js";
import { button } from "../../../shell/ui/controls.js";
import { h } from "../../../shell/ui/dom.js";
import { face } from "../../../shell/ui/faces.js";
import { focusOn } from "../../../shell/ui/target.js";
import { t } from "../../../text/index.js";
import { isLuck, LEVELS, levelName, scoreInWords, titleOf } from "./catalogue.js";
import { likesEasier, mostStars, note, worth } from "./records.js";
import { award, tryToy } from "./try.js";

/** @import { Result, Screen, ToyName } from "./types.js" */

/** @param {Screen} screen @param {ToyName} toy @param {number} level */
export function practise(screen, toy, level) {
  const person = currentPlayer();
  const player = personOf(person);
  const up = isLuck(toy) ? screen.address() : screen.address(toy);
  const host = screen.show(
    level ? `${level} · ${levelName(toy, level)}` : titleOf(toy),
    up,
    !!player?.name && h("span", { role: "img", "aria-label": player.name }, face(player.face)),
  );
  host.classList.add("toy-practice");
  const hasNext = level > 0 && LEVELS[toy].includes(level + 1);
  /** A toy of luck has wins in a row for its score. */
  let streak = 0;

  async function play() {
    let beaten = false;
    const scored = (/** @type {Result} */ result) =>
      isLuck(toy) ? { ...result, score: streak > 1 ? streak : null } : result;
    const decided = (/** @type {Result} */ result) => {
      streak = result.stars ? streak + 1 : 0;
      beaten = note(toy, level, scored(result), person);
    };
    const wanted = { game: screen.game, toy, level, easy: likesEasier(person), decided };
    const ended = await tryToy(host, wanted, screen.left);
    if (!ended) return;

    const { stars, score, helped } = worth(toy, scored(ended.result));
    const lines = [];
    if (score !== null)
      lines.push(
        t(`toy-box.${beaten ? "newBest" : "scored"}`, { score: scoreInWords(toy, score) }),
      );
    if (stars < mostStars(toy) && stars) lines.push(t(`toy-box.three.${helped ? "helped" : toy}`));
    if (stars) award(ended, stars, mostStars(toy), ...lines);

    const again = (look = "") => button(t("toy-box.again"), play, { look, icon: "undo" });
    const back = button(t(isLuck(toy) ? "toy-box.allToys" : "toy-box.levels"), up, {
      icon: "back",
    });
    const next = () =>
      button(t("toy-box.nextLevel"), screen.address(toy, level + 1), { look: "primary" });
    const [main, other] = stars && hasNext ? [next(), again()] : [again("primary"), back];
    ended.offer(main, other);
    focusOn(main);
  }
  play();
}
