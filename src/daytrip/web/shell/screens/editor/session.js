// An edition being edited: its draft, undo and redo, and what the server finds wrong with it.

import { api } from "../../net/api.js";
import { same } from "../../own-editions.js";
import { photoAddress } from "../../photos.js";
import { watch } from "../../storage.js";
import { draftAt, storeDraft } from "./drafts.js";
import { worded } from "./problems.js";

/** @import { Kept } from "../../own-editions.js" */
/** @import { CheckedDraft } from "../../net/protocol.js" */
/** @import { Path, Tools, Worded } from "./tools.js" */
/** @import { Draft, Undo, Version } from "./drafts.js" */

const UNDO_STEPS = 500;
/** Each step is a whole edition, and all that are stored are written at every change. */
const STORED_UNDO_BYTES = 2 ** 19;
/** A run of quick changes is checked once. */
const CHECK_AFTER_MS = 120;
/** After a pause this long, a change to the same field is a new step. */
const PAUSE_MS = 3000;

export class Session {
  /** @type {Version[]} */
  past = [];
  /** @type {Version[]} */
  future = [];
  /** @type {string | undefined} */
  photo;
  /** As of the latest check. @type {Worded[]} */
  problems = [];
  /** As of the latest check, if that found no problem. @type {Kept["edition"] | null} */
  edition = null;
  /** Why the latest check could not be made. @type {unknown} */
  failure = null;
  /** Resolves once the present draft has been checked. @type {Promise<void> | null} */
  checking = null;
  /** The field of the latest step, while more can join that. @type {string | undefined} */
  #field;
  #pause = 0;
  #left;

  /** @param {string} game @param {Tools} tools @param {Draft} stored @param {Undo} undo @param {() => void} redraw @param {AbortSignal} left */
  constructor(game, tools, stored, { past, future }, redraw, left) {
    this.game = game;
    this.tools = tools;
    this.stored = stored;
    this.redraw = redraw;
    this.#left = left;
    [this.past, this.future] = [past, future];
    this.#show();
    watch((names) => names.includes(stored.key) && this.#follow(), left);
  }

  get draft() {
    return this.stored.version.draft;
  }

  /** @param {(draft: Version["draft"]) => unknown} edit @param {string} [field] */
  change(edit, field) {
    const draft = structuredClone(this.draft);
    edit(draft);
    this.#step({ ...this.stored.version, draft }, field);
  }

  /** @param {string | undefined} photo its key */
  changePhoto(photo) {
    this.#step({ draft: this.draft, photo });
  }

  endStep() {
    this.#field = undefined;
  }

  undo() {
    this.#travel(this.past, this.future);
  }

  redo() {
    this.#travel(this.future, this.past);
  }

  /** @param {string} id a kept edition's */
  keptAs(id) {
    this.#take({ ...this.stored, from: id, unkept: false });
  }

  /** @param {Path} path */
  problemsAt(...path) {
    return this.problems.filter((problem) => path.every((step, i) => problem.path[i] === step));
  }

  check() {
    this.checking ??= this.#checkUntilCurrent();
    this.redraw();
    return this.checking;
  }

  /** @param {Version} version @param {string} [field] */
  #step(version, field) {
    if (same(version, this.stored.version)) return this.redraw();
    if (!field || field !== this.#field) this.past.push(this.stored.version);
    if (this.past.length > UNDO_STEPS) this.past.shift();
    [this.future, this.#field] = [[], field];
    clearTimeout(this.#pause);
    this.#pause = setTimeout(() => this.endStep(), PAUSE_MS);
    this.#take({ ...this.stored, version, unkept: true });
  }

  /** @param {Version[]} from @param {Version[]} to */
  #travel(from, to) {
    const version = from.pop();
    if (!version) return;
    to.push(this.stored.version);
    this.#field = undefined;
    this.#take({ ...this.stored, version, unkept: true });
  }

  /** What another tab does to the draft is a step here too. */
  #follow() {
    const stored = draftAt(this.stored.key);
    if (!stored) return;
    if (!same(stored.version, this.stored.version)) {
      this.past.push(this.stored.version);
      [this.future, this.#field] = [[], undefined];
    }
    this.stored = stored;
    this.#show();
  }

  /** @param {Draft} stored */
  #take(stored) {
    this.stored = stored;
    const most = Math.ceil(STORED_UNDO_BYTES / JSON.stringify(stored.version).length);
    const [past, future] = [this.past, this.future].map((steps) => steps.slice(-most));
    storeDraft(stored, { past, future });
    this.#show();
  }

  async #show() {
    this.check();
    const key = this.stored.version.photo;
    const photo = key && (await photoAddress(key));
    if (key !== this.stored.version.photo || photo === this.photo) return;
    this.photo = photo;
    this.redraw();
  }

  async #checkUntilCurrent() {
    for (let asked; asked !== this.draft && !this.#left.aborted; ) {
      await new Promise((next) => setTimeout(next, CHECK_AFTER_MS));
      asked = this.draft;
      try {
        /** @type {CheckedDraft} */
        const { problems, edition } = await api("drafts", this.tools.editionOf(asked));
        if (asked !== this.draft) continue;
        const causes = problems.filter((problem) => !this.tools.follows?.(problem, problems));
        this.problems = causes.map((problem) => worded(problem, this.game));
        [this.edition, this.failure] = [/** @type {Kept["edition"] | null} */ (edition), null];
      } catch (error) {
        [this.edition, this.failure] = [null, error];
      }
    }
    this.checking = null;
    this.redraw();
  }
}
