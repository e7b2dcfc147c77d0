// A draft's problems, in words for someone who has never seen the file.

import { hasText, language, t } from "../../../text/index.js";
import { wordProblem } from "../../../text/problems.js";
import { h } from "../../ui/dom.js";

/** @import { Problem } from "../../net/protocol.js" */
/** @import { Path, Worded } from "./tools.js" */

const MOST_NAMED = 8;

/** @param {Problem} problem @param {string} game @returns {Worded} */
export function worded(problem, game) {
  const { path, code, params } = problem;
  const own = `${game}-editor`;
  const key = path.filter((step) => typeof step === "string").pop();
  const keys = [
    `${own}.problem.${code}.${key}`,
    `${own}.problem.${code}`,
    `editor.problem.${code}`,
  ];
  const text = keys.find(hasText);
  if (!text) return { path, code, params, ...wordProblem(problem) };
  const percent = (/** @type {unknown} */ share) =>
    new Intl.NumberFormat(language(), { maximumFractionDigits: 1 }).format(Number(share) * 100);
  const [what, mend] = t(text, {
    ...params,
    kind: params.kind ? t(`${own}.kind.${params.kind}`) : "",
    percent: percent(params.total ?? params.least),
  }).split("\n");
  return { path, code, params, what, mend };
}

/**
 * Problems, with those that read alike said once.
 * @param {Worded[]} problems
 * @param {(paths: Path[]) => Node | null} [links] the ways to what is at fault
 */
export function problemList(problems, links) {
  /** @type {Map<string, Worded[]>} */
  const alike = new Map();
  for (const problem of problems) {
    const words = `${problem.what}\n${problem.mend}`;
    alike.set(words, [...(alike.get(words) ?? []), problem]);
  }
  const items = [...alike.values()].map((group) => {
    const [{ what, mend, code }] = group;
    const paths = group.slice(0, MOST_NAMED).map(({ path }) => path);
    return h("li", { "data-code": code }, h("p", {}, h("b", {}, what), " ", mend), links?.(paths));
  });
  return items.length ? h("ul", { class: "ed-problems" }, items) : null;
}
