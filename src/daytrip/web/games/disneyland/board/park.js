// The park on the screen: scenery, pieces and marks, drawn afresh whenever its room changes shape.

import { bubble, whyNot } from "../../../shell/ui/bubble.js";
import { Camera } from "../../../shell/ui/camera.js";
import { fill, h, s } from "../../../shell/ui/dom.js";
import { gaps } from "../../../shell/ui/geometry.js";
import { place } from "../../../shell/ui/motion.js";
import { touch } from "../../../shell/ui/plaything.js";
import { actOf } from "../art/act-of.js";
import { isGreeter, trainPicture } from "../art/pictures.js";
import { wideRing } from "../choices/ring.js";
import { aboutSpace } from "../words.js";
import { planAsDrawn, planPark } from "./layout.js";
import { Pieces } from "./pieces.js";
import { drawPhoto, drawScenery } from "./scenery.js";
import { untangled } from "./untangle.js";

/** @import { Point } from "../../../shell/game.js" */
/** @import { Standing, Context } from "../types.js" */

const FINGER_PX = 44.5;
/** To keep every ring in sight, neighbours' touch areas may overlap by at most this much. */
const OVERLAP = 1.45;
/** Any less is not worth losing the edges of the park for. */
const SLIGHTEST_ZOOM = 1.15;
const RAYS = Array.from({ length: 28 }, (_, n) => {
  const [angle, radius] = [(n * Math.PI) / 14, n % 2 ? 0.68 : 0.9];
  return [Math.cos(angle) * radius, Math.sin(angle) * radius];
}).join(" ");

export class Park {
  frame = h("div", { class: "park-frame" });
  preview = s("g", { class: "park-preview", "aria-hidden": true });
  /** Under the rings, so that a train that can be moved takes none of their taps. */
  ghostTrain = s("g", { class: "park-preview", "aria-hidden": true });
  rings = s("g");
  /** While a move is on offer: marks it again after a redrawing. */
  onRedraw = () => {};
  /** While a move is on offer: takes a tap on a space, and may say why it cannot be chosen. */
  onTap = /** @type {((space: number) => string | null) | null} */ (null);
  #beacons = s("g", { class: "park-beacons", "aria-hidden": true });
  /** @type {number[]} */
  #goals = [];
  /** How wide a ring takes taps. */
  #hitSize = 0;
  #context;
  #scene;
  #observer = new ResizeObserver(() => this.#resize());

  /** @param {HTMLElement} parent @param {Context} context */
  constructor(parent, context) {
    this.#context = context;
    parent.append(this.frame);
    this.pieces = new Pieces(context, () => this.#scene);
    this.#scene = this.#build();
    this.#observer.observe(this.frame);
  }

  /** The plan, with the castle's plot and door, the spaces' tiles and the camera. */
  get scene() {
    return this.#scene;
  }

  /** Light up the spaces that are worth heading for. @param {number[]} goals */
  showGoals(goals) {
    this.#goals = goals;
    const { path, unit } = this.#scene;
    const beacon = (/** @type {number} */ space) => {
      const rays = `M${RAYS}ZM.6 0A.6.6 0 0 0-.6 0 .6.6 0 0 0 .6 0`;
      const group = s("g", {}, s("path", { d: rays, transform: `scale(${unit})` }));
      place(group, path.at(space));
      return group;
    };
    fill(this.#beacons, goals.map(beacon));
  }

  /**
   * Mark something that can be chosen. A finger's width around it takes the tap.
   * @param {Point} at
   * @param {string} label
   * @param {() => void} pick
   * @param {number} radius in units
   * @param {SVGElement} [face] drawn in it, a unit across
   */
  ring(at, label, pick, radius, face) {
    const mark = wideRing(at, this.#scene.unit * radius, this.#hitSize / 2, label, pick);
    if (face) mark.append(s("g", { transform: `scale(${this.#scene.unit})` }, face));
    return this.rings.appendChild(mark);
  }

  /** Where in the drawing a finger is. @param {MouseEvent} event @returns {Point} */
  pointOf({ x, y }) {
    const box = /** @type {SVGSVGElement} */ (this.rings.ownerSVGElement).getBoundingClientRect();
    const scale = box.width / this.#scene.width;
    return [(x - box.x) / scale, (y - box.y) / scale];
  }

  /** Before ringing these points: zoom until each has a finger's width to itself. @param {Point[]} points */
  lookAt(points) {
    const { unit, width, height, camera } = this.#scene;
    const span = (/** @type {0 | 1} */ axis) => {
      const along = points.map((point) => point[axis]);
      return Math.max(...along) - Math.min(...along) + unit * OVERLAP;
    };
    const fit = Math.min(width / span(0), height / span(1));
    const allInSight = fit > SLIGHTEST_ZOOM ? fit : 1;
    // Rings that lie apart have their room with no zoom at all.
    const roomy =
      Math.min(...gaps([...new Map(points.map((at) => [`${at}`, at])).values()])) >= FINGER_PX;
    this.#hitSize = Math.max(
      unit,
      roomy ? FINGER_PX : Math.min(FINGER_PX / allInSight, unit * OVERLAP),
    );
    camera.show(points, this.#hitSize);
  }

  /** Fade every space but these, and the pawns that hide them. @param {number[] | null} spaces null fades none */
  spotlight(spaces) {
    this.frame.classList.toggle("choosing", !!spaces);
    this.#scene.tiles.forEach((tile, space) => {
      const lit = !spaces || spaces.includes(space) || this.#goals.includes(space);
      tile.classList.toggle("faded", !lit);
    });
    this.pieces.pawns.forEach((pawn, seat) => {
      const hides = (/** @type {Standing} */ { turn, pawns, where }) =>
        seat !== turn && where[seat] === "footpath" && spaces?.includes(pawns[seat]);
      pawn.classList.toggle("faded", !!(spaces && hides(this.pieces.standing)));
    });
  }

  withdraw() {
    this.spotlight(null);
    for (const layer of [this.ghostTrain, this.rings, this.preview]) fill(layer);
    this.onRedraw = () => {};
    this.onTap = null;
    this.frame.classList.remove("holding");
  }

  destroy() {
    this.#observer.disconnect();
  }

  #room() {
    return [this.frame.clientWidth || 800, this.frame.clientHeight || 600];
  }

  #resize() {
    const [width, height] = this.#room();
    if (width === this.#scene.width && height === this.#scene.height) return;
    this.#scene.camera.destroy();
    this.#scene = this.#build();
    this.pieces.show();
    this.showGoals(this.#goals);
    this.onRedraw();
  }

  #ground() {
    const { edition, photo } = this.#context;
    const [width, height] = this.#room();
    if (photo) {
      const plan = planAsDrawn(edition.park, width, height);
      return { plan, ...drawPhoto(edition.park, plan, photo) };
    }
    const park = untangled(edition.park);
    const plan = planPark(park, width, height);
    return { plan, ...drawScenery(park, plan) };
  }

  /** Pieces let taps through to the rings beneath them, and get back those that no ring takes. @param {MouseEvent} event */
  #tapPieces(event) {
    const forAMove = /** @type {Element} */ (event.target).closest(".ring, .park-grip");
    if (forAMove || this.frame.matches(".holding")) return;
    if (this.pieces.touch([event.x, event.y])) event.stopPropagation();
  }

  #build() {
    const { plan, drawing, ...scenery } = this.#ground();
    scenery.tiles.forEach((tile, space) => {
      tile.addEventListener("click", () => {
        const about = aboutSpace(space, this.#context);
        const refusal = this.onTap?.(space);
        const { kind } = this.#context.edition.park.spaces[space];
        if (refusal === null || (isGreeter(kind) && !touch(tile, actOf(kind)))) return;
        if (refusal) whyNot(tile, `${refusal} ${about}`);
        else bubble(tile, about);
      });
    });
    const layers = [
      drawing,
      this.#beacons,
      this.ghostTrain,
      this.rings,
      this.pieces.drawing,
      this.preview,
    ];
    const svg = s("svg", {}, layers);
    svg.addEventListener("click", (event) => this.#tapPieces(event), { capture: true });
    const camera = new Camera(svg, plan, trainPicture());
    fill(this.frame, camera.frame);
    return { ...plan, ...scenery, camera };
  }
}
