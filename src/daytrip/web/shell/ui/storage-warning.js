// Says, over every screen, that this device cannot read or keep the family's things.

import { loadText, t } from "../../text/index.js";
import { opened, retry, trouble, watchTrouble } from "../storage.js";
import { button, iconButton } from "./controls.js";
import { fill, h } from "./dom.js";

const card = h("div", { class: "storage-warning" });

async function show() {
  await loadText("shell");
  if (!trouble) return card.remove();
  fill(
    card,
    h("p", { role: "alert" }, t(`shell.storage.${trouble}`)),
    trouble !== "blocked" && button(t("shell.storage.retry"), retry),
    iconButton("close", t("shell.close"), () => card.remove()),
  );
  document.body.append(card);
}

watchTrouble(show);
opened.then(() => trouble && show());
addEventListener("languagechange", () => card.isConnected && show());
