// Opening an owner's picture file, or saying why it is of no use.

import { h } from "../../ui/dom.js";
import { blank, LONGEST_SHAPE, release } from "./straighten.js";

const MOST_MEGABYTES = 100;
/** The largest sensors in phones have 200. */
const MOST_MEGAPIXELS = 250;
const LEAST_PIXELS = 300;
/** Safari refuses a canvas of over 16.7 million pixels, and a tablet has room for few this large. */
const SOURCE_SIDE = 3072;

/** Its message is the end of a key, after `editor.photo.`. */
export class UselessPicture extends Error {
  /** @param {string} reason @param {Record<string, number>} [params] */
  constructor(reason, params = {}) {
    super(reason);
    this.params = params;
  }
}

/** The right way up, and small enough to work on. @param {Blob} file */
export async function readPicture(file) {
  if (file.size > MOST_MEGABYTES * 2 ** 20)
    throw new UselessPicture("large", { most: MOST_MEGABYTES });
  if (file.type === "image/svg+xml") checkSvg(await file.text());
  // An image element applies the camera's rotation in every browser, which a bitmap does not.
  const image = h("img", { src: URL.createObjectURL(file) });
  await new Promise((settled) => {
    image.onload = image.onerror = settled;
  });
  URL.revokeObjectURL(image.src);
  const { naturalWidth: width, naturalHeight: height } = image;
  checkSize(width, height);
  const scale = Math.min(1, SOURCE_SIDE / Math.max(width, height));
  const { canvas, pen } = blank(width * scale, height * scale);
  pen.fillStyle = "#fff";
  pen.fillRect(0, 0, canvas.width, canvas.height);
  // eslint-disable-next-line tscompat/tscompat -- Firefox ignores it
  pen.imageSmoothingQuality = "high";
  pen.drawImage(image, 0, 0, canvas.width, canvas.height);
  const pixels = new Uint32Array(pen.getImageData(0, 0, canvas.width, canvas.height).data.buffer);
  if (pixels.some((pixel) => pixel !== pixels[0])) return canvas;
  release(canvas);
  throw new UselessPicture("blank");
}

/**
 * Browsers keep the pixels of a drawing with a web page in it to themselves, and each guesses
 * another size for one that states none. Parsing it would set off the page's security policy.
 * @param {string} text
 */
function checkSvg(text) {
  const root = text.match(/<svg\b[^<>]*>/)?.[0];
  if (!root) throw new UselessPicture("unreadable");
  if (/[<:]foreignObject\b/.test(text)) throw new UselessPicture("foreign");
  const states = (/** @type {string} */ side) =>
    new RegExp(`\\s${side}\\s*=\\s*["'][^"'%]+["']`).test(root);
  if (!states("width") || !states("height")) throw new UselessPicture("sizeless");
}

/** @param {number} width @param {number} height */
function checkSize(width, height) {
  const [short, long] = [Math.min(width, height), Math.max(width, height)];
  if (!short) throw new UselessPicture("unreadable");
  if (long > short * LONGEST_SHAPE) throw new UselessPicture("narrow", { width, height });
  if (short < LEAST_PIXELS)
    throw new UselessPicture("small", { width, height, least: LEAST_PIXELS });
  if (width * height > MOST_MEGAPIXELS * 1e6)
    throw new UselessPicture("huge", { width, height, most: MOST_MEGAPIXELS });
}
