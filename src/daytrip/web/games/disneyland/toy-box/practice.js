// One player at one level, for as long as they like.

import { currentPlayer, personOf } from "../../../shell/people.js";
import { forget, load, save } from "../../../shell/storage.js";
import { newId } from "../../../shell/store/ids.js";
import { button } from "../../../shell/ui/controls.js";
import { h } from "../../../shell/ui/dom.js";
import { face } from "../../../shell/ui/faces.js";
import { focusOn } from "../../../shell/ui/target.js";
import { announce } from "../../../shell/ui/voice.js";
import { t } from "../../../text/index.js";
import { wantsEasier } from "../toys/index.js";
import { isLuck, LEVELS, levelName, scoreInWords, titleOf } from "./catalogue.js";
import { chooseEasier, likesEasier, note } from "./records.js";
import { showStars, tryToy } from "./try.js";

/** @import { Award } from "../../../shell/net/toy-box.gen.js" */
/** @import { Screen, ToyName } from "./types.js" */

/** @typedef {{person: string, key: string, streak: number, losses: number}} Run one person's tries in a row */

/** @param {Screen} screen @param {ToyName} toy @param {number} level */
export function practise(screen, toy, level) {
  const person = currentPlayer();
  const player = personOf(person);
  const up = isLuck(toy) ? screen.address() : screen.address(toy);
  const parent = screen.show(
    level ? `${level} · ${levelName(toy, level)}` : titleOf(toy),
    up,
    !!player?.name && h("span", { role: "img", "aria-label": player.name }, face(player)),
  );
  parent.classList.add("toy-practice");
  const hasNext = level > 0 && LEVELS[toy].includes(level + 1);
  const record = `try.${toy}.${level}`;
  const stored = load(record, /** @type {Run | null} */ (null));
  const theirs = stored && personOf(stored.person)?.id === player?.id;
  const run = theirs ? stored : { person, key: newId(), streak: 0, losses: 0 };
  // Only a reload or a restart comes back to the try: leaving ends it.
  screen.left.addEventListener("abort", () => forget((name) => name === record));

  async function play() {
    let beaten = false;
    const decided = (/** @type {Award} */ award) => {
      beaten = note(toy, level, award, person);
      const losses = award.stars ? 0 : run.losses + 1;
      save(record, Object.assign(run, { key: newId(), streak: award.streak, losses }));
    };
    save(record, run);
    const easy = likesEasier(person);
    const wanted = { game: screen.game, toy, level, easy, ...run, decided };
    const ended = await tryToy(parent, wanted, screen.left);
    if (!ended) return;

    const { kept: stars, most, score, helped } = ended.award;
    const lines = [];
    if (score !== null)
      lines.push(
        t(`toy-box.${beaten ? "newBest" : "scored"}`, { score: scoreInWords(toy, score) }),
      );
    if (stars < most && stars) lines.push(t(`toy-box.three.${helped ? "helped" : toy}`));
    if (stars) showStars(ended, stars, most, ...lines);

    const again = (look = "") => button(t("toy-box.again"), play, { look, icon: "undo" });
    const back = button(t(isLuck(toy) ? "toy-box.allToys" : "toy-box.levels"), up, {
      icon: "back",
    });
    const next = () =>
      button(t("toy-box.nextLevel"), screen.address(toy, level + 1), { look: "primary" });
    if (!easy && wantsEasier(run.losses)) {
      const yes = () => {
        chooseEasier(true);
        play();
      };
      const easier = button(t("toys.easier.yes"), yes, { look: "primary", icon: "star" });
      ended.words.append(h("small", {}, t("toys.easier.question")));
      announce(t("toys.easier.question"));
      ended.offer(easier, again());
      return focusOn(easier);
    }
    const [main, other] = stars && hasNext ? [next(), again()] : [again("primary"), back];
    ended.offer(main, other);
    focusOn(main);
  }
  play();
}
