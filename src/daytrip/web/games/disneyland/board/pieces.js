// The pawns and the train: where they stand, and how they get from place to place.

import { bubble } from "../../../shell/ui/bubble.js";
import { s } from "../../../shell/ui/dom.js";
import { draw, keep, memo } from "../../../shell/ui/draw.js";
import { distance } from "../../../shell/ui/geometry.js";
import { animate, still, tween } from "../../../shell/ui/motion.js";
import { touch } from "../../../shell/ui/plaything.js";
import { playNotes, sound } from "../../../shell/ui/sound.js";
import { t } from "../../../text/index.js";
import { actOf } from "../art/act-of.js";
import { child, sprite } from "../art/pictures.js";
import { aboutPlayer } from "../words.js";
import { between } from "./curve.js";

/** @import { Point } from "../../../shell/game.js" */
/** @import { Camera } from "../../../shell/ui/camera.js" */
/** @import { Plot } from "./grounds.js" */
/** @import { Plan } from "./layout.js" */
/** @import { Standing, Context } from "../types.js" */

/** @typedef {{at: Point, scale: number}} Spot */
/** @typedef {Plan & {castlePlot: Plot, camera: Camera}} Ground */

const STEP_MS = 230;

export class Pieces {
  drawing = s("g", { class: "park-pieces", "aria-hidden": true });
  train = s("g", { class: "park-train" }, sprite("pieces", "train"));
  /** @type {Standing | undefined} */
  #standing;
  #context;
  #ground;

  /** @param {Context} context @param {() => Ground} ground */
  constructor(context, ground) {
    this.#context = context;
    this.#ground = ground;
    this.pawns = context.players.map(({ seat }) =>
      s("g", { class: "park-pawn", "data-seat": seat }),
    );
  }

  /** Let the piece under a finger play, if there is one. @param {Point} finger on the screen */
  touch(finger) {
    const hits = [...this.pawns, this.train].flatMap((piece, seat) => {
      const { x, y, width, height } = piece.getBoundingClientRect();
      const [across, down] = [x + width / 2, y + height / 2];
      const within =
        Math.abs(finger[0] - across) < width / 2 && Math.abs(finger[1] - down) < height / 2;
      return within ? { piece, seat, off: distance(finger, [across, down]) } : [];
    });
    if (!hits.length) return false;
    const [{ piece, seat }] = hits.sort((a, b) => a.off - b.off);
    const player = this.#context.players.at(seat);
    const act = player
      ? actOf("child", { feeling: [`child-${player.character}`, "wink"] })
      : actOf("train");
    if (touch(piece, act))
      bubble(
        piece,
        player ? aboutPlayer(seat, this.standing, this.#context) : t("disneyland.learn.train"),
      );
    return true;
  }

  get standing() {
    if (!this.#standing) throw new Error("The pieces are not on the board yet");
    return this.#standing;
  }

  /** Put every piece in its place at once. */
  show(standing = this.#standing) {
    if (!standing) return;
    this.#standing = standing;
    this.#putTrain(standing.train);
    const spots = this.#context.players.map((player) => {
      const { seat } = player;
      const pawn = this.pawns[seat];
      const won = standing.souvenirs[seat];
      draw(pawn, memo(child, player, won));
      const spot = this.spot(seat, standing);
      put(pawn, spot);
      return { pawn, at: spot.at };
    });
    const order = [this.train, ...spots.sort((a, b) => a.at[1] - b.at[1]).map(({ pawn }) => pawn)];
    draw(this.drawing, order.map(keep));
    const { camera, rail, unit } = this.#ground();
    const landmark = rail.at(standing.train + 0.5);
    camera.watch({ landmark, pieces: [landmark, ...spots.map(({ at }) => at)], size: unit * 1.4 });
  }

  /** Where a pawn stands. Those that share a space make room for each other. @param {number} seat */
  spot(seat, { pawns, where, train } = this.standing) {
    const { castlePlot: plot, unit, path } = this.#ground();
    const crowd = pawns.flatMap((space, other) =>
      space === pawns[seat] && where[other] === where[seat] ? [other] : [],
    );
    const rank = crowd.indexOf(seat);
    /** @param {number} x @param {number} y @returns {Spot} */
    const byCastle = (x, y) => ({
      at: [plot.at[0] + x * plot.radius, plot.at[1] + y * plot.radius],
      scale: unit * 0.0105,
    });
    if (where[seat] === "ramp") return byCastle(0, 0.7);
    if (where[seat] === "beside_castle") return byCastle(-0.42 - 0.25 * rank, 0.84);
    if (where[seat] === "train") return this.#footplate(train);
    const { at, scale } = this.#onFoot(pawns[seat]);
    const [dx, dy] = path.heading(pawns[seat]);
    const along = (rank - (crowd.length - 1) / 2) * unit * (crowd.length > 2 ? 0.32 : 0.44);
    const aside = crowd.length > 1 ? ((rank % 2) - 0.5) * unit * 0.4 : 0;
    return /** @type {Spot} */ ({
      at: [at[0] + along * dx - aside * dy, at[1] + (along * dy + aside * dx) * 0.5],
      scale: scale * (crowd.length > 1 ? 0.88 : 1),
    });
  }

  /**
   * How things would stand with one pawn somewhere else.
   * @param {number} seat
   * @param {Standing["where"][number]} place
   */
  moved(seat, place, space = this.standing.pawns[seat], before = this.standing) {
    const after = { ...before, pawns: [...before.pawns], where: [...before.where] };
    [after.pawns[seat], after.where[seat]] = [space, place];
    return after;
  }

  /** Hop along the footpath. @param {number} seat @param {number} spaces */
  async walk(seat, spaces) {
    const count = this.#ground().path.knots.length;
    for (let step = 0; step < spaces; step++) {
      const next = (this.standing.pawns[seat] + 1) % count;
      await this.leap(this.moved(seat, "footpath", next), STEP_MS, 0.4);
      sound("step");
    }
  }

  /** Run the train on by so many footpath spaces, with whoever is aboard. @param {number} spaces */
  async steam(spaces) {
    const { train, where, pawns } = this.standing;
    const rider = where.indexOf("train");
    if (!still())
      playNotes(
        [
          [740, 0, 0.35],
          [932, 0, 0.35],
        ],
        "sine",
        0.08,
      );
    let puffs = 0;
    await tween(260 + spaces * 150, (progress) => {
      const position = train + (spaces * (1 - Math.cos(progress * Math.PI))) / 2;
      this.#putTrain(position);
      if (rider >= 0) put(this.pawns[rider], this.#footplate(position));
      if (progress < 1 && position - train >= puffs * 0.6) this.#puff(position, puffs++);
    });
    const level = (train + spaces) % this.#ground().path.knots.length;
    this.show({
      ...this.standing,
      train: level,
      pawns: pawns.map((at, seat) => (seat === rider ? level : at)),
    });
  }

  /**
   * Jump every pawn that has moved to its new place.
   * @param {Standing} after
   * @param {number} ms
   * @param {number} height in units
   * @param {boolean} [sparkling]
   */
  async leap(after, ms, height, sparkling = false) {
    const before = this.standing;
    const moves = this.pawns.map((pawn, seat) => ({
      pawn,
      from: this.spot(seat, before),
      to: this.spot(seat, after),
      jumps: whereabouts(seat, before) !== whereabouts(seat, after),
    }));
    let sparks = 0;
    await tween(ms, (progress) => {
      const lift = 4 * progress * (1 - progress) * height * this.#ground().unit;
      const sparkles = sparkling && progress < 1 && progress * 14 > sparks && ++sparks;
      for (const { pawn, from, to, jumps } of moves) {
        const [x, y] = between(from.at, to.at, progress);
        const scale = from.scale + (to.scale - from.scale) * progress;
        put(pawn, { at: [x, jumps ? y - lift : y], scale });
        if (jumps && sparkles) this.#fade(sprite("lands", "twinkle", [0, 0], 2.4), [x, y - lift]);
      }
    });
    this.show(after);
  }

  /** The train's transform when level with a position of the footpath. @param {number} position */
  trainTransform(position) {
    const { rail, unit } = this.#ground();
    const [[x, y], [frontX, frontY]] = [rail.at(position), rail.at(position + 1.1)];
    const angle = (Math.atan2(frontY - y, frontX - x) * 180) / Math.PI;
    const scale = unit * 0.0088;
    const upright = Math.abs(angle) > 112 ? -scale : scale;
    return `translate(${x} ${y}) rotate(${angle}) scale(${scale} ${upright}) translate(0 28)`;
  }

  /** @param {number} position */
  #putTrain(position) {
    this.train.setAttribute("transform", this.trainTransform(position));
  }

  /** @param {number} space @returns {Spot} */
  #onFoot(space) {
    const { path, unit } = this.#ground();
    const [x, y] = path.at(space);
    return { at: [x, y + unit * 0.24], scale: unit * 0.0115 };
  }

  /** @param {number} position @returns {Spot} */
  #footplate(position) {
    const { rail, unit } = this.#ground();
    const [x, y] = rail.at(position);
    return { at: [x, y + unit * 0.2], scale: unit * 0.009 };
  }

  /** @param {number} position @param {number} n */
  #puff(position, n) {
    const { rail, unit } = this.#ground();
    const [x, y] = rail.at(position + 1.1);
    this.#fade(s("circle", { r: n % 2 ? 14 : 19, fill: "#fff" }), [x, y - unit * 0.5]);
  }

  /** Let steam or fairy dust drift away. @param {SVGElement} mote @param {Point} at */
  async #fade(mote, at) {
    const drifting = s("g", { fill: "#ffd84d", opacity: 0 }, mote);
    const holder = s("g", {}, drifting);
    put(holder, { at, scale: this.#ground().unit / 80 });
    this.drawing.after(holder);
    await animate(
      drifting,
      { opacity: [1, 0], scale: [0.6, 1.5], translate: ["0 0", "0 -24px"] },
      650,
    );
    holder.remove();
  }
}

/** @param {Element} piece @param {Spot} spot */
export function put(piece, { at: [x, y], scale }) {
  piece.setAttribute("transform", `translate(${x} ${y}) scale(${scale})`);
}

/** @param {number} seat @param {Standing} standing */
function whereabouts(seat, { pawns, where }) {
  return `${where[seat]} ${pawns[seat]}`;
}
