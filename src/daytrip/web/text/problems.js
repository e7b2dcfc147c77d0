// What is wrong with an edition, a record or a score sheet, in the page's language.

import { t } from "./index.js";

/** @import { Problem } from "../shell/net/protocol.js" */

/** Where a problem is, counting entries from 1, what it is and how to mend it. @param {Problem} problem */
export function wordProblem({ path, code, params }) {
  const steps = path.map((step) => (typeof step === "number" ? `[${step + 1}]` : `.${step}`));
  const place = steps.join("").slice(1) || t("problems.file");
  const [what, mend] = t(`problems.${code}`, params).split("\n");
  return { where: params.space ? `${place} (${params.space})` : place, what, mend };
}
