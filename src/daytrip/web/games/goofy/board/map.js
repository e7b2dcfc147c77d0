// The road map in play: spaces, pawns, and the places that a pawn may drive to.

import { bubble, whyNot } from "../../../shell/ui/bubble.js";
import { Camera } from "../../../shell/ui/camera.js";
import { art, fill, s, set } from "../../../shell/ui/dom.js";
import { draw, memo } from "../../../shell/ui/draw.js";
import { distance, gaps } from "../../../shell/ui/geometry.js";
import { place } from "../../../shell/ui/motion.js";
import { SEATS } from "../../../shell/ui/seats.js";
import { playNotes, sound } from "../../../shell/ui/sound.js";
import { listOf } from "../../../text/index.js";
import { pawn } from "../art/pawn.js";
import { playBack } from "../art/play-back.js";
import { printedSpace, spaceFace } from "../art/spaces.js";
import { emblem } from "../art/sticker.js";
import { bound, pose } from "../events/driving.js";
import { aboutSpace, driveLength, say } from "../words.js";
import { SPACING } from "./layout.js";
import { printed } from "./paper.js";

/** @import { Point } from "../../../shell/game.js" */
/** @import { Drive, Context, View } from "../types.js" */

const TOUCH_PX = 44;
const RING = SPACING.least;
/** With a finger any wider than this, the rings would be too small to see. */
const WIDEST_RING = RING * 1.6;
/** About how wide a car is, and how far its middle is above its space. */
const CAR = { size: 84, lift: 14 };

/** Where each seat parks on a space that several share. @type {Point[]} */
const PARKING = [
  [-16, -12],
  [24, -12],
  [-16, 22],
  [24, 22],
];
/** @type {Record<string, number>} */
const ARROWS = { ArrowRight: 1, ArrowDown: 1, ArrowLeft: -1, ArrowUp: -1 };

export class RoadMap {
  trails = s("g", { class: "g-trails" });
  #way = s("g", { class: "g-way" });
  rings = s("g");
  prizes = s("g", { class: "g-prizes", "aria-hidden": true });
  ghost = s("g", { class: "g-ghost", "aria-hidden": true });
  #traffic = s("g", { class: "g-traffic", "aria-hidden": true });
  /** While a drive is on offer: takes a tap that was meant for a ring. @type {((at: Point) => boolean) | null} */
  claimTap = null;
  #view;
  /** Whose drive is being chosen here. @type {number | null} */
  #driver = null;
  /** Whether the next drive was chosen here, and so is in sight already. */
  framed = false;
  #context;
  #layout;
  #paper;
  #concert;
  /** The middle of each car. @type {Point[]} */
  #cars = [];
  #face;
  #camera;

  /** @param {Context} context @param {View} view */
  constructor(context, view) {
    this.#view = view;
    const { map } = context.edition;
    this.#context = context;
    const { layout, paper } = printed(context);
    this.#layout = layout;
    this.#paper = paper;
    this.#concert = map.spaces.findIndex(({ kind }) => kind === "concert");
    this.#face = context.photo ? printedSpace : spaceFace;
    this.points = this.#layout.points;
    this.spaces = this.points.map((at, space) =>
      s(
        "g",
        {
          class: "g-space",
          role: "img",
          tabindex: space ? -1 : 0,
          transform: `translate(${at})`,
          "data-space": space,
          onkeydown: (/** @type {KeyboardEvent} */ event) => this.#explore(event, space),
        },
        this.#face(map.spaces[space], []),
      ),
    );
    this.pawns = context.players.map(({ seat }) => s("g", { "data-pawn": seat }));
    const svg = s(
      "svg",
      { role: "group", "aria-label": say("map") },
      paper,
      [
        this.#way,
        this.trails,
        s("g", {}, this.spaces),
        this.rings,
        fill(this.#traffic, this.pawns),
      ],
      [this.ghost, this.prizes],
    );
    svg.addEventListener("click", (event) => this.#tapped(event, svg));
    this.#camera = new Camera(svg, this.#layout.box, emblem("stage"));
    this.element = this.#camera.frame;
  }

  /** Lay the map whichever way up now suits the screen. */
  turn() {
    const { layout, paper } = printed(this.#context);
    this.#paper.replaceWith(paper);
    this.#layout = layout;
    this.#paper = paper;
    this.points = layout.points;
    for (const [space, face] of this.spaces.entries()) place(face, layout.points[space]);
    for (const layer of [this.#way, this.trails]) fill(layer);
    this.#camera.reframe(layout.box);
    this.draw(this.#view);
  }

  /** @param {View} view */
  draw(view) {
    this.#view = view;
    for (const { space, tokens } of view.piles)
      draw(this.spaces[space], memo(this.#face, { kind: "bonus" }, tokens));
    this.#cars = view.players.map(({ space }, seat) => {
      const shared = this.#parked(space).length > 1;
      const [x, y] = this.points[space];
      const [dx, dy] = PARKING[seat];
      draw(this.pawns[seat], memo(pawn, this.#context.players[seat]));
      this.pawns[seat].style.transform = shared ? pose([x + dx, y + dy], 0.7) : pose([x, y]);
      return shared ? [x + dx, y + dy - CAR.lift] : [x, y - CAR.lift];
    });
    const landmark = this.points[this.#concert];
    this.#camera.watch({ landmark, pieces: [landmark, ...this.#cars], size: CAR.size });
  }

  /** Tell a screen reader what each space now does. Too slow to do after every event. */
  label() {
    for (const [space, face] of this.spaces.entries())
      set(face, { "aria-label": this.#explain(space) });
  }

  /**
   * Before ringing the places that a seat may drive to: fade the rest, and zoom in on them.
   * @param {number} seat
   * @param {number[]} ends
   * @returns how far from its middle each ring must take taps, to be a finger wide
   */
  lookAt(seat, ends) {
    const subject = [...ends, this.#view.players[seat].space].map((space) => this.points[space]);
    const apart = Math.min(...gaps(subject.slice(0, -1)));
    // Touch areas may overlap a little, if that keeps more of the map in sight.
    const size = Math.max(RING, Math.min(this.#ringAtFullView(), apart * 1.5, WIDEST_RING));
    this.#driver = seat;
    this.#traffic.append(this.pawns[seat]);
    this.#spotlight(ends);
    this.#camera.show(subject, size);
    return size / 2;
  }

  withdraw() {
    [this.#driver, this.claimTap] = [null, null];
    this.#spotlight([]);
    for (const layer of [this.#way, this.trails, this.rings, this.ghost, this.prizes]) fill(layer);
  }

  showAll() {
    return this.#camera.showAll();
  }

  /** @param {number} seat @param {Drive} drive */
  async drive(seat, drive) {
    fill(this.trails, this.trail(drive, seat));
    this.#traffic.append(this.pawns[seat]);
    // Nobody taps a drive that is only watched, so the map need not close in on it.
    if (!this.framed) await this.showAll();
    this.framed = false;
    for (const roads of this.steps(drive)) {
      if (roads.length > 1) playNotes([[260, 0, 0.45, 900]], "sine");
      await bound(this.pawns[seat], roads);
      sound("step");
    }
    fill(this.trails);
  }

  /** The roads of each step of a drive. A run of pawns is leapt in one. @param {Drive} drive */
  steps({ route, jumped }) {
    const stops = [...route.keys()].filter((i) => !jumped.includes(route[i]));
    return stops.slice(1).map((to, i) => this.#roads(route.slice(stops[i], to + 1)));
  }

  /** Fade all but these spaces; with none, nothing is faded. @param {number[]} lit */
  #spotlight(lit) {
    this.element.classList.toggle("g-choosing", lit.length > 0);
    this.spaces.forEach((face, space) => {
      face.classList.toggle("g-lit", lit.includes(space) || space === this.#concert);
    });
  }

  /** @param {number[]} stops */
  #roads(stops) {
    return stops.slice(1).map((to, i) => this.#layout.road(stops[i], to));
  }

  /** @param {number[]} route */
  #line(route) {
    return this.#roads(route)
      .map(([a, bend, b]) => `M${a}Q${bend} ${b}`)
      .join("");
  }

  /** Go over the way to the concert in highlighter. @param {number[]} route */
  showWay(route) {
    fill(this.#way, s("path", { d: this.#line(route) }));
  }

  /** A route in marker pen. @param {Drive} drive @param {number} seat */
  trail({ route }, seat) {
    const d = this.#line(route);
    return art`<path d="${d}" stroke="#fff" stroke-width="15"/>
      <path d="${d}" stroke="${SEATS[seat].colour}" stroke-width="9"/>`;
  }

  /** How big a ring must be to stay touchable with the whole map in sight. */
  #ringAtFullView() {
    const { box } = this.#layout;
    const { clientWidth, clientHeight } = this.element;
    // A little over, so that rounding starts no zoom.
    return (TOUCH_PX + 1) * Math.max(box.width / clientWidth, box.height / clientHeight);
  }

  /** @param {number} space */
  #parked(space) {
    return this.#context.players.filter(({ seat }) => this.#view.players[seat]?.space === space);
  }

  /** @param {number} space */
  #explain(space) {
    const meaning = aboutSpace(space, this.#view, this.#context.edition);
    const names = this.#parked(space).map(({ name }) => name);
    if (!names.length) return meaning;
    return `${meaning} ${say("space.parked", { names: listOf(names), count: names.length })}`;
  }

  /** @param {number} space */
  #tell(space) {
    const card = this.#driver !== null && this.#view.players[this.#driver].played;
    if (!card) return bubble(this.spaces[space], this.#explain(space));
    const seats = this.#parked(space).map(({ seat }) => seat);
    const start = this.#context.edition.map.spaces[space].kind === "start";
    const own = seats.some((seat) => seat === this.#driver);
    const taken =
      seats.length && !start && this.#context.edition.map.spaces[space].kind !== "concert";
    const far = this.#context.players[this.#driver ?? 0].offered === "few" ? "spared" : "far";
    const reason = say(`whyNot.${own ? "stay" : taken ? "taken" : far}`, {
      distance: driveLength(card),
    });
    return whyNot(this.spaces[space], `${reason} ${this.#explain(space)}`);
  }

  /** On a small screen spaces are smaller than a finger, so a tap means the nearest.
   * @param {MouseEvent} event @param {SVGSVGElement} svg */
  #tapped(event, svg) {
    if (event.defaultPrevented || event.composedPath().includes(this.prizes)) return;
    const named = /** @type {Element} */ (event.target).closest("[data-space]");
    const frame = svg.getBoundingClientRect();
    const { box, points } = this.#layout;
    const scale = frame.width / box.width;
    /** @type {Point} */
    const at = [box.x + (event.x - frame.x) / scale, box.y + (event.y - frame.y) / scale];
    if (this.claimTap?.(at)) return;
    if (this.#touchCar(at)) return;
    if (named?.matches("[data-landmark]")) return this.#touchLandmark(named);
    const distances = points.map((point) => distance(point, at));
    const nearest = Math.min(...distances);
    if (!named && nearest > SPACING.least) return;
    const space = named ? Number(named.getAttribute("data-space")) : distances.indexOf(nearest);
    if (space === this.#concert && !playBack(this.spaces[space], (acts) => acts.stage())) return;
    if (this.rings.querySelector(`[data-to="${space}"]`))
      bubble(this.spaces[space], this.#explain(space));
    else this.#tell(space);
  }

  /** @param {Point} at @returns whether a car was there */
  #touchCar(at) {
    const distances = this.#cars.map((car) => distance(car, at));
    const seat = distances.indexOf(Math.min(...distances));
    if (seat < 0 || distances[seat] > CAR.size * 0.45) return false;
    const { character } = this.#context.players[seat];
    if (playBack(this.pawns[seat], (acts) => acts.car(character)))
      this.#tell(this.#view.players[seat].space);
    return true;
  }

  /** @param {Element} landmark */
  #touchLandmark(landmark) {
    const { landmark: name = "", space } = /** @type {SVGElement} */ (landmark).dataset;
    if (playBack(landmark, (acts) => acts.landmark(name)))
      bubble(landmark, this.#explain(Number(space)));
  }

  /** The spaces share one Tab stop; the arrows go through them.
   * @param {KeyboardEvent} event @param {number} space */
  #explore(event, space) {
    if (event.key !== "Enter" && !(event.key in ARROWS)) return;
    event.preventDefault();
    const next = (space + (ARROWS[event.key] ?? 0) + this.spaces.length) % this.spaces.length;
    set(this.spaces[space], { tabindex: -1 });
    set(this.spaces[next], { tabindex: 0 }).focus();
    bubble(this.spaces[next], this.#explain(next));
  }
}
