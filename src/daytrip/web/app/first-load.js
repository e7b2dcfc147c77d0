// Says so if the page's own files do not arrive. The build puts this at the top of index.html, so
// it needs no other file, not even the catalogue of words.

(() => {
  const PATIENCE_SECONDS = 12;
  const REFETCH_MS = 5000;
  const [title, detail, again] = navigator.language.startsWith("fr")
    ? ["Daytrip n’est pas arrivé en entier", "Connecte-toi à Internet, puis réessaie.", "Réessayer"]
    : ["Daytrip has not all arrived", "Connect to the internet, then try again.", "Try again"];
  const ended = new AbortController();
  const { signal } = ended;
  let [arrived, silentSeconds] = [0, 0];

  /** @param {string} tag @param {string} textContent @param {string} style */
  function element(tag, textContent, style) {
    const made = Object.assign(document.createElement(tag), { textContent });
    made.style.cssText = style;
    return made;
  }

  /**
   * WebKit keeps a failed preload, or a file that was cut short, through a mere reload.
   * @param {string[]} addresses
   */
  async function reloadAfresh(addresses) {
    const signal = AbortSignal.timeout(REFETCH_MS);
    const refetch = async (/** @type {string} */ address) =>
      (await fetch(address, { cache: "reload", signal })).arrayBuffer();
    await Promise.allSettled([...new Set(addresses)].map(refetch));
    location.reload();
  }

  function giveUp() {
    ended.abort();
    const addresses = [
      ...[...document.querySelectorAll("link")].map(({ href }) => href),
      ...performance.getEntriesByType("resource").map(({ name }) => name),
    ];
    // Nothing is painted while a style sheet is awaited.
    stop();
    for (const link of document.querySelectorAll("link")) link.remove();
    const look = "padding:.7em 1.4em;border:0;border-radius:1em;background:#1d7a3c;color:#fff";
    const button = element("button", again, `${look};font:inherit`);
    const page = "padding:20vh 1em;background:#fffaf0;color:#3b2a20;text-align:center";
    document.body = element("body", "", `${page};font:1.3rem sans-serif`);
    document.body.append(element("h1", title, ""), element("p", detail, ""), button);
    button.onclick = window.ononline = () => {
      button.textContent = `${again}…`;
      reloadAfresh(addresses);
    };
    button.focus();
  }

  const clock = setInterval(() => {
    const tooOld = document.getElementById("too-old");
    const shown = document.querySelector(".app-status") && document.querySelector("#screen > *");
    if (shown || (tooOld && getComputedStyle(tooOld).display === "grid")) return ended.abort();
    const { length } = performance.getEntriesByType("resource");
    const working = document.documentElement.matches("[data-opening], [data-starting]");
    silentSeconds = length > arrived || working ? 0 : silentSeconds + 1;
    arrived = length;
    if (silentSeconds >= PATIENCE_SECONDS) giveUp();
  }, 1000);
  signal.onabort = () => clearInterval(clock);

  const needed = 'link[rel="stylesheet"], script[type="module"]:not([src*="//"])';
  addEventListener(
    "error",
    ({ target }) => target instanceof Element && target.matches(needed) && giveUp(),
    { capture: true, signal },
  );
  addEventListener("wordsmissing", giveUp, { signal });
})();
