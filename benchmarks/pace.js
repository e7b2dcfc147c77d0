// The page's side of pace.py: a person who never hesitates, a record of the words that they are
// shown, and the clock that the page's animations run on.

({ virtual, seed }) => {
  const PRESSABLE = [".die-throw", "[data-confirm]:not(:disabled)", ".target"];
  const WORDED = [".bar .prompt > :last-child", ".g-banner", ".toy-result > p", ".passing"];
  const record = { presses: [], texts: [], blanks: 0, over: false };
  const timers = new Map();
  const onShow = new Map();
  let [elapsed, issued, luck, round] = [0, 0, seed, 0];
  /** The table has more to send before the person can act, and would have sent it in real time. */
  let owed = true;
  let [myTurn, started] = [false, false];
  const stamp = () => ({ virtual: elapsed, real: performance.now(), round });

  function fire(id) {
    const { due, callback } = timers.get(id);
    timers.delete(id);
    elapsed = Math.max(elapsed, due);
    callback();
  }

  // Both clocks are kept on every run, so that a run in real time can compare them.
  window.paceClock = {
    performance: { now: () => (virtual ? elapsed : performance.now()) },
    requestAnimationFrame: (callback) => (virtual ? 0 : requestAnimationFrame(callback)),
    clearTimeout: (id) => timers.delete(id),
    setTimeout(callback, ms) {
      const id = ++issued;
      timers.set(id, { due: elapsed + ms, callback });
      if (!virtual) setTimeout(() => timers.has(id) && fire(id), ms);
      return id;
    },
  };
  window.paceRecord = record;

  window.WebSocket = class extends WebSocket {
    constructor(address) {
      super(address);
      this.addEventListener("message", ({ data }) => {
        const { type, waiting, toy } = JSON.parse(data);
        if (type === "welcome" || type === "update")
          owed = waiting.length > 0 && (!waiting.includes(0) || !!toy);
      });
    }
    send(message) {
      owed ||= JSON.parse(message).type === "move";
      super.send(message);
    }
  };

  function noteWords() {
    const asked = !!document.querySelector(".prompt.called");
    const bar = document.querySelector(".bar .prompt");
    if (!/\p{L}/u.test(bar.textContent) && !bar.querySelector("svg")) record.blanks++;
    const shown = WORDED.flatMap((selector) => [...document.querySelectorAll(selector)])
      // What the tray says while a person chooses is their own preview, read at their own pace.
      .filter((it) => !(asked && it.matches(".passing")))
      .filter((it) => it.checkVisibility({ visibilityProperty: true }))
      .map((it) => [`${it.parentElement.className}|${it.textContent}`, it]);
    const keys = new Map(shown);
    for (const [key, text] of onShow) {
      if (keys.has(key)) continue;
      record.texts.push({ ...text, to: stamp() });
      onShow.delete(key);
    }
    for (const [key, it] of keys) {
      if (onShow.has(key)) continue;
      const question = !!it.closest(".called");
      onShow.set(key, { words: it.textContent, question, from: stamp() });
    }
  }

  /** A round starts at the person's card, or at their turn. */
  function noteRound() {
    const mine = !!document.querySelector(
      ".g-hand .target, .park-players > :first-child [aria-current=true]",
    );
    if (mine && !myTurn) round++;
    myTurn = mine;
  }

  function press() {
    for (const selector of PRESSABLE) {
      const all = document.querySelectorAll(`${selector}:not([inert] *, [data-spent])`);
      if (!all.length) continue;
      luck = (luck * 48271) % 2147483647;
      const pressed = all[luck % all.length];
      record.presses.push({ ...stamp(), mine: myTurn, die: selector === ".die-throw" });
      pressed.dispatchEvent(new MouseEvent("click", { bubbles: true, cancelable: true }));
      return true;
    }
    return false;
  }

  function step() {
    started ||= !!document.querySelector(".board > *");
    if (started) {
      // Painting is most of the work, and has no bearing on the virtual clock.
      if (virtual) document.body.style.opacity = "0";
      noteRound();
      noteWords();
    }
    const ended = document.querySelector(".bar .prompt")?.textContent === "That's the game!";
    if (ended) return Object.assign(record, { over: true });
    let busy = started && press();
    if (!busy && started && virtual && !owed && timers.size) {
      fire([...timers].reduce((a, b) => (b[1].due < a[1].due ? b : a))[0]);
      busy = true;
    }
    if (busy) soon.port2.postMessage(null);
    else setTimeout(step, 15);
  }

  const soon = new MessageChannel();
  soon.port1.onmessage = step;
  step();
};
