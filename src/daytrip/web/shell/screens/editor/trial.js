// Try it: bots play the board, and the page says in plain words how it went.

import { language, t } from "../../../text/index.js";
import { api } from "../../net/api.js";
import { same } from "../../own-editions.js";
import { button, select } from "../../ui/controls.js";
import { h } from "../../ui/dom.js";
import { showError } from "../../ui/notice.js";
import { part } from "./fields.js";

/** @import { Fairness, Findings, Trial } from "../../net/trials.gen.js" */
/** @import { Session } from "./session.js" */
/** @import { Path } from "./tools.js" */

const PLAYERS = [2, 3, 4];
/** What people add to a turn, when quick and when unhurried. An allowance, not a measurement. */
const THINKING_SECONDS = [5, 20];

/** Rough, so in fives once it is long. @param {number} seconds */
function minutes(seconds) {
  const step = seconds > 15 * 60 ? 5 : 1;
  return Math.max(1, Math.round(seconds / 60 / step) * step);
}

/** @param {string} key @param {string[]} names @param {Fairness} fairness */
function fairness(key, names, { fair, shares }) {
  const percent = new Intl.NumberFormat(language(), { style: "percent" });
  const [best, worst] = [Math.max(...shares), Math.min(...shares)];
  const ends = { best: names[shares.indexOf(best)], worst: names[shares.indexOf(worst)] };
  const bars = shares.map((share, i) =>
    h(
      "li",
      {},
      h("bdi", {}, names[i]),
      h("i", { style: { "--share": share / (best || 1) } }),
      percent.format(share),
    ),
  );
  const verdict = h("p", {}, t(`editor.${key}.${fair ? "fair" : "unfair"}`, ends));
  return h("div", { "data-fair": `${fair}` }, verdict, h("ul", { class: "ed-bars" }, bars));
}

/** @param {Session} session @param {(paths: Path[]) => Node | null} links @param {AbortSignal} left */
export function trialPart(session, links, left) {
  let players = 4;
  /** @type {{of: unknown, trial: Trial, stop: AbortController} | undefined} */
  let run;
  /** What a trial depends on. */
  const subject = () => [{ ...session.draft, name: "" }, players];

  function stop() {
    run?.stop.abort();
    run = undefined;
    session.redraw();
  }
  left.addEventListener("abort", stop);

  async function start() {
    await session.checking;
    const { edition } = session;
    if (!edition || run) return;
    const trial = { progress: 0, counts: null, findings: null };
    run = { of: subject(), trial, stop: new AbortController() };
    const own = run;
    try {
      while (!own.trial.findings && same(own.of, subject())) {
        session.redraw();
        const wanted = { edition, players, counts: own.trial.counts };
        own.trial = await api("drafts/trial", wanted, "POST", own.stop.signal);
      }
      session.redraw();
    } catch (error) {
      if (own.stop.signal.aborted) return;
      stop();
      showError(error);
    }
  }

  /** @param {Findings} findings */
  function told({ games, unfinished, length, seats, characters, unused, seldom_used }) {
    const { tools, draft } = session;
    const places = seats.shares.map((_, seat) => t("editor.player", { number: seat + 1 }));
    const names = tools.characters?.(draft);
    const [never, seldom] = [unused, seldom_used].map((spaces) =>
      links(spaces.map((space) => tools.spacePath(space, draft)).filter((path) => path !== null)),
    );
    const steady = length?.short === length?.long;
    const [quick, slow] = THINKING_SECONDS.map((thinking) =>
      minutes((length?.usual ?? 0) * players * (tools.secondsATurn + thinking)),
    );
    return [
      h("p", { class: "soft" }, t("editor.played", { count: games })),
      unfinished > 0 && h("p", {}, h("b", {}, t("editor.unfinished", { count: unfinished }))),
      length && [
        h(
          "p",
          {},
          h("b", {}, t("editor.minutes", { quick, slow: Math.max(slow, quick + 1) })),
          ` ${t("editor.length", { count: length.usual })}`,
          !steady && ` ${t("editor.length.range", length)}`,
          ` ${t("editor.length.round")}`,
        ),
        fairness("seats", places, seats),
        names && fairness("characters", names, characters),
      ],
      never ? h("div", {}, h("p", {}, t("editor.unused")), never) : h("p", {}, t("editor.allUsed")),
      seldom && h("div", {}, h("p", {}, t("editor.seldom")), seldom),
    ];
  }

  return () => {
    if (run && !same(run.of, subject())) stop();
    const { progress, findings } = run?.trial ?? {};
    const counts = PLAYERS.map(
      (count) => /** @type {[string, string]} */ ([`${count}`, `${count}`]),
    );
    const choose = (/** @type {string} */ count) => {
      players = Number(count);
      stop();
    };
    const action = run
      ? button(t("editor.stop"), stop, { icon: "close" })
      : button(t("editor.try"), start, { icon: "bot", look: "gold", disabled: !session.edition });
    return part(
      t("editor.trial"),
      [],
      h("p", {}, t("editor.trial.how")),
      h(
        "div",
        { class: "name-form" },
        select(t("editor.players"), counts, `${players}`, choose),
        !findings && action,
      ),
      run && !findings && h("label", {}, t("editor.playing"), h("progress", { value: progress })),
      h("div", { class: "ed-findings", role: "status" }, findings && told(findings)),
    );
  };
}
