import { setImmediate as nextTurn } from 'node:timers/promises';
import { parseExactJson } from './exact-json.js';
import { complaint, MIB } from './basics.js';

/** Parsing this much takes a few milliseconds. */
const BATCH_BYTES = 128 * 1024;
const SCAN_BYTES_PER_TURN = MIB;
/** Above the largest record, which is refused by name. Parsing takes 20 times a text's size in memory. */
const MAX_PIECE_BYTES = 8 * MIB;
const LARGE_ITEM = complaint('list_item_too_large', 'An item is larger than 8 MiB');
const LARGE_ENVELOPE = complaint(
  'envelope_too_large',
  'What the reply holds outside its list is larger than 8 MiB',
);

const [QUOTE, BACKSLASH, COMMA, COLON, OPEN_LIST, CLOSE_LIST, OPEN_OBJECT, CLOSE_OBJECT] =
  Buffer.from('"\\,:[]{}');

const utf8 = new TextDecoder('utf-8', { fatal: true });

export class JsonTooLarge extends Error {
  override readonly name = 'JsonTooLarge';
}

export interface JsonList {
  length: number;
  /** The items in order, a few at a time. Throws at an item that is not JSON in UTF-8. */
  batches(): AsyncGenerator<unknown[]>;
}

export interface SplitJson {
  /** The whole document, but that the list holds only its last item. */
  envelope: unknown;
  /** Undefined if there is no list at the path. */
  list: JsonList | undefined;
}

/** Places in the text: of the list's brackets, and of some of the commas between its items. */
interface Outline {
  cuts: number[];
  beforeLastItem: number;
  commas: number;
}

function parse(ifTooLarge: string, ...pieces: Buffer[]): unknown {
  if (pieces.reduce((sum, { length }) => sum + length, 0) > MAX_PIECE_BYTES) {
    throw new JsonTooLarge(ifTooLarge);
  }
  return parseExactJson(utf8.decode(Buffer.concat(pieces)));
}

function endOfString(json: Buffer, start: number): number {
  let at = start + 1;
  while (at < json.length && json[at] !== QUOTE) at += json[at] === BACKSLASH ? 2 : 1;
  return at;
}

/** Follows only strings and brackets. Whatever lies between the cuts is checked when it is parsed. */
async function outlineOf(json: Buffer, path: string[]): Promise<Outline | undefined> {
  /** The field or index being read at each level that the path reaches. */
  const place: (string | number)[] = [];
  let depth = 0;
  let lastString: [number, number] = [0, 0];
  let outline: Outline | undefined;
  let pauseAt = SCAN_BYTES_PER_TURN;

  for (let at = 0; at < json.length; at += 1) {
    if (at > pauseAt) pauseAt = await nextTurn(at + SCAN_BYTES_PER_TURN);
    const byte = json[at];
    if (byte === QUOTE) {
      const start = at;
      at = endOfString(json, start);
      if (!outline) lastString = [start, at + 1];
    } else if (byte === OPEN_LIST || byte === OPEN_OBJECT) {
      const isAtPath = depth === path.length && path.every((it, i) => it === String(place[i]));
      if (isAtPath && byte === OPEN_LIST) outline = { cuts: [at], beforeLastItem: at, commas: 0 };
      if (depth < path.length) place[depth] = byte === OPEN_LIST ? 0 : '';
      depth += 1;
    } else if (byte === CLOSE_LIST || byte === CLOSE_OBJECT) {
      depth -= 1;
      if (outline && depth === path.length) return { ...outline, cuts: [...outline.cuts, at] };
    } else if (byte === COLON && depth <= path.length) {
      place[depth - 1] = JSON.parse(json.toString('utf8', ...lastString)) as string;
    } else if (byte === COMMA && depth <= path.length) {
      const index = place[depth - 1];
      if (typeof index === 'number') place[depth - 1] = index + 1;
    } else if (byte === COMMA && outline && depth === path.length + 1) {
      if (at - (outline.cuts.at(-1) ?? 0) > BATCH_BYTES) outline.cuts.push(at);
      outline.beforeLastItem = at;
      outline.commas += 1;
    }
  }
  if (outline) throw new SyntaxError('The list has no end');
  return undefined;
}

async function* itemsBetween(json: Buffer, cuts: number[]): AsyncGenerator<unknown[]> {
  for (let index = 1; index < cuts.length; index += 1) {
    if (index > 1) await nextTurn();
    const items = json.subarray((cuts[index - 1] ?? 0) + 1, cuts[index]);
    yield parse(LARGE_ITEM, Buffer.from('['), items, Buffer.from(']')) as unknown[];
  }
}

/**
 * Reads JSON in UTF-8 whose bulk is the list at `path`, without ever holding all of its items or keeping
 * the process busy for long. Throws `JsonTooLarge` if the bulk is elsewhere.
 */
export async function splitJson(json: Buffer, path: string[]): Promise<SplitJson> {
  const outline = await outlineOf(json, path);
  if (!outline) return { envelope: parse(LARGE_ENVELOPE, json), list: undefined };

  const { cuts, beforeLastItem, commas } = outline;
  const [start = 0, end = 0] = [cuts[0], cuts.at(-1)];
  const envelope = parse(
    LARGE_ENVELOPE,
    json.subarray(0, start + 1),
    json.subarray(beforeLastItem + 1),
  );
  const batches = (): AsyncGenerator<unknown[]> => itemsBetween(json, cuts);
  const isEmpty = commas === 0 && json.toString('latin1', start + 1, end).trim() === '';
  return { envelope, list: { length: isEmpty ? 0 : commas + 1, batches } };
}
