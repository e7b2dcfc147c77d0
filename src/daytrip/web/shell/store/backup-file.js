// The backup file: gzipped lines of JSON, so that it is written and read one thing at a time.
// Between its first and last lines come the records, then the files, then the games.

import { isBase64, isCopy } from "./copies.js";
import { having, isCount, isShallow, isSound, isText } from "./shapes.js";

/** @import { Copy } from "./copies.js" */
/** @import { Entry } from "./merge.js" */

/**
 * @typedef {({record: string} & Entry) | {photo: string, jpeg: string} | {undo: string, steps: unknown} | {game: Copy}} Item
 */

const [FIRST, LAST] = ['{"daytrip":"backup","format":2}', '{"daytrip":"end"}'];
const GZIP = "\x1f";
const SQLITE = "SQLite format 3\0";
/** Several times the largest photo. */
const LONGEST_LINE = 32 * 2 ** 20;
/** Records are held in memory. A thousand games put 0.2 MB in a passport. */
const MOST_IN_RECORDS = 64 * 2 ** 20;

export class BadBackup extends Error {}

/** @param {AsyncIterable<Item>} items */
async function* linesOf(items) {
  yield FIRST;
  for await (const item of items) yield JSON.stringify(item);
  yield LAST;
}

/** @param {AsyncIterable<Item>} items */
export async function writeBackup(items) {
  const { readable, writable } = new CompressionStream("gzip");
  const [file, writer] = [new Response(readable).blob(), writable.getWriter()];
  const writing = async () => {
    for await (const line of linesOf(items))
      await writer.write(new TextEncoder().encode(`${line}\n`));
    await writer.close();
  };
  return (await Promise.all([file, writing()]))[0];
}

/** A browser or a mail program may have unpacked it on the way. @param {Blob} file */
async function unpacked(file) {
  const isPacked = (await file.slice(0, 1).text()) === GZIP;
  return isPacked ? file.stream().pipeThrough(new DecompressionStream("gzip")) : file.stream();
}

/** @param {Blob} file */
async function* linesIn(file) {
  const reader = (await unpacked(file)).pipeThrough(new TextDecoderStream()).getReader();
  let rest = "";
  try {
    for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
      const [first, ...lines] = chunk.value.split("\n");
      rest += first;
      if (rest.length > LONGEST_LINE) throw new BadBackup();
      for (const line of lines) {
        if (rest.trim()) yield rest.trim();
        rest = line;
      }
    }
    if (rest.trim()) yield rest.trim();
  } catch {
    throw new BadBackup();
  } finally {
    reader.cancel().catch(() => {});
  }
}

/** Whether it is the backup of release 1.1, which only Python reads. @param {Blob} file */
export async function isFormerBackup(file) {
  return (await file.slice(0, SQLITE.length).text()) === SQLITE;
}

/** By its beginning alone. @param {Blob} file */
export async function isBackup(file) {
  const lines = linesIn(file);
  const first = await lines.next().catch(() => null);
  await lines.return();
  return first?.value === FIRST || isFormerBackup(file);
}

/** @param {any} item */
function isItem(item) {
  if (having({ record: isText, at: isCount })(item)) return isSound(item.record, item.value);
  if (having({ undo: isText })(item)) return isSound("undo", item.steps);
  const others = [having({ photo: isText, jpeg: isBase64 }), having({ game: isCopy })];
  return (
    others.some((check) => check(item)) &&
    Object.keys(item).length === ("game" in item ? 1 : 2) &&
    isShallow(item)
  );
}

/** @param {string} line @returns {Item} */
function itemIn(line) {
  try {
    const item = JSON.parse(line);
    if (isItem(item)) return item;
  } catch {}
  throw new BadBackup();
}

/** It throws BadBackup where the file stops being one. @param {Blob} file */
export async function* readBackup(file) {
  let [previous, inRecords] = ["", 0];
  for await (const line of linesIn(file)) {
    if (previous ? previous === LAST : line !== FIRST) throw new BadBackup();
    if (previous && line !== LAST) {
      const item = itemIn(line);
      inRecords += "record" in item ? line.length : 0;
      if (inRecords > MOST_IN_RECORDS) throw new BadBackup();
      yield item;
    }
    previous = line;
  }
  if (previous !== LAST) throw new BadBackup();
}
