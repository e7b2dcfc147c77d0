// No worker of a page that has lost the database can open it again, not even a new one.

import { retry, trouble } from "../shell/storage.js";
import { lifecycle } from "../shell/store/database.js";

let reloading = false;

export async function reloadOnceStored() {
  if (reloading) return;
  reloading = true;
  await retry();
  if (trouble) reloading = false;
  else location.reload();
}

lifecycle.addEventListener("lost", reloadOnceStored);
