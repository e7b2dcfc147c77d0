// Taking a photo in: its owner shows where the board's four corners are.

import { t } from "../../../text/index.js";
import { keepPhoto } from "../../photos.js";
import { forget, load, loadFile, save, saveFile } from "../../storage.js";
import { button, fileButton, iconButton, sheet } from "../../ui/controls.js";
import { art, h, s, set } from "../../ui/dom.js";
import { draw } from "../../ui/draw.js";
import { distance } from "../../ui/geometry.js";
import { afterPaint } from "../../ui/motion.js";
import { explain, showError } from "../../ui/notice.js";
import { readPicture, UselessPicture } from "./pictures.js";
import { nearest } from "./points.js";
import { isConvex, jpegOf, release, straightened, turned } from "./straighten.js";
import { SIDE, Surface } from "./surface.js";

/** @import { Point } from "../../game.js" */
/** @typedef {{key: string, size: Point}} Photo `size` suits a drawing of it */

/** Of the picture, along each side of the board. */
const LEAST_PIXELS = 100;
const HANDLE = 34;
/** Where the corners start, as shares of the picture. */
const INSET = [
  [0.12, 0.12],
  [0.88, 0.12],
  [0.88, 0.88],
  [0.12, 0.88],
];

/** The record of the corners so far, and the file of their picture, until it is straightened. */
const UNFINISHED = "corners";

function forgetUnfinished() {
  saveFile(UNFINISHED, null);
  forget((name) => name === UNFINISHED);
}

/**
 * With the way back to a photo that was left at its corners.
 * @param {string} label
 * @param {(photo: Photo) => unknown} taken
 * @param {() => unknown} redraw
 */
export function photoButton(label, taken, redraw) {
  /** @param {Blob} file @param {Point[]} [corners] */
  async function open(file, corners) {
    const body = h("div", { class: "ed-corners" }, h("span", { class: "spinner" }));
    const dialog = sheet(t("editor.corners"), body);
    dialog.addEventListener("close", redraw);
    try {
      const source = await readPicture(file);
      if (!dialog.open) return release(source);
      await askForCorners(dialog, body, source, taken, corners);
      dialog.classList.add("ed-wide");
    } catch (error) {
      if (!dialog.open) return;
      const why =
        error instanceof UselessPicture && t(`editor.photo.${error.message}`, error.params);
      const another = fileButton(t("editor.photo.another"), "image/*", open);
      sheet(t("editor.photo.useless"), h("div", { role: "alert" }, why || explain(error)), another);
    }
  }
  const corners = load(UNFINISHED, /** @type {Point[] | undefined} */ (undefined));
  const carryOn = async () => open(new Blob([await loadFile(UNFINISHED)]), corners);
  const throwAway = () => {
    forgetUnfinished();
    redraw();
  };
  return [
    fileButton(label, "image/*", open),
    corners &&
      h(
        "div",
        { class: "ed-unfinished" },
        button(t("editor.photo.carryOn"), () => carryOn().catch(showError), { icon: "pencil" }),
        iconButton("bin", t("editor.photo.discard"), throwAway),
      ),
  ];
}

/**
 * @param {HTMLDialogElement} dialog
 * @param {HTMLElement} body
 * @param {HTMLCanvasElement} source
 * @param {(photo: Photo) => unknown} taken
 * @param {Point[]} [earlier]
 */
async function askForCorners(dialog, body, source, taken, earlier) {
  /** Clockwise from the top left. @type {Point[]} */
  let corners = earlier ?? INSET.map(([x, y]) => [x * source.width, y * source.height]);
  let [address, busy] = [await keepSource(), false];
  dialog.addEventListener("close", () => {
    URL.revokeObjectURL(address);
    release(source);
  });
  const cornerAt = (/** @type {Point} */ at) =>
    nearest(corners, at, surface.touchRadius(HANDLE * surface.unit * 1.3));
  const surface = new Surface(t("editor.corners"), {
    tap: (at) => settle(nearest(corners, at), at),
    grab(from) {
      const corner = cornerAt(from);
      if (corner < 0) return null;
      const move = (/** @type {Point} */ at) => void put(corner, at);
      return { anchor: corners[corner], fine: true, move, drop: (at) => settle(corner, at) };
    },
    stops: () => corners,
    name: (at) => (cornerAt(at) < 0 ? undefined : t(`editor.corner.${cornerAt(at)}`)),
  });

  /** Gives its address. */
  async function keepSource() {
    const jpeg = await jpegOf(source);
    saveFile(UNFINISHED, await jpeg.arrayBuffer());
    save(UNFINISHED, corners);
    return URL.createObjectURL(jpeg);
  }

  /** @param {number} corner @param {Point} at */
  function put(corner, at) {
    corners[corner] = at;
    show();
  }

  /** @param {number} corner @param {Point} at */
  function settle(corner, at) {
    put(corner, at);
    save(UNFINISHED, corners);
  }

  /** @param {() => Promise<void>} work */
  async function meanwhile(work) {
    busy = true;
    show();
    await new Promise(afterPaint);
    if (dialog.open) await work().catch(showError);
    busy = false;
    if (dialog.open) show();
  }

  async function turn() {
    const before = source;
    source = turned(before);
    release(before);
    corners = [3, 0, 1, 2].map((i) => [source.width - corners[i][1], corners[i][0]]);
    URL.revokeObjectURL(address);
    address = await keepSource();
  }

  async function straighten() {
    const picture = straightened(source, corners);
    const scale = SIDE / Math.max(picture.width, picture.height);
    /** @type {Point} */
    const size = [Math.round(picture.width * scale), Math.round(picture.height * scale)];
    const key = await keepPhoto(await jpegOf(picture));
    release(picture);
    if (!dialog.open) return;
    dialog.close();
    await taken({ key, size });
    forgetUnfinished();
  }

  function outline() {
    const { unit } = surface;
    const [{ width, height }, d] = [source, `M${corners.join("L")}Z`];
    const handle = (/** @type {Point} */ at) =>
      set(
        art`<circle r="${HANDLE}" stroke="#3b2a20" stroke-width="11"/><circle r="${HANDLE}" stroke="#ffcf3f" stroke-width="6"/>
          <path d="M-14 0h28M0-14v28" stroke="#fff" stroke-width="4"/><path d="M-14 0h28M0-14v28" stroke="#3b2a20" stroke-width="1.5"/>`,
        { class: "ed-handle", fill: "none", transform: `translate(${at}) scale(${unit})` },
      );
    return [
      s("path", { d: `M0 0H${width}V${height}H0Z${d}`, "fill-rule": "evenodd", opacity: 0.4 }),
      s("path", { d, fill: "none", stroke: "#ffcf3f", "stroke-width": 3 * unit }),
      corners.map(handle),
    ];
  }

  function show() {
    const close = corners.some((at, i) => distance(at, corners[(i + 1) % 4]) < LEAST_PIXELS);
    const fault = !isConvex(corners) ? "crossed" : close && "close";
    draw(
      body,
      h("p", { role: "status" }, t(`editor.corners.${fault || "how"}`)),
      surface.show([source.width, source.height], address, outline),
      h(
        "div",
        { class: "buttons" },
        surface.zoomButtons(),
        button(t("editor.turn"), () => meanwhile(turn), { icon: "redo", disabled: busy }),
        button(t("editor.straighten"), () => meanwhile(straighten), {
          icon: "check",
          look: "primary",
          disabled: busy || !!fault,
        }),
      ),
    );
  }
  show();
}
