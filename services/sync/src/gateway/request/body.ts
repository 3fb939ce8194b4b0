import type { IncomingMessage } from 'node:http';
import { message, MIB, Problem } from '@catraca/platform';
import { Upload } from './upload.js';

/** A body up to this size is read whole before the wait, whatever its call. */
const SMALL_MIB = 1;
const MAX_HELD_MIB = 25;
const MAX_STREAMED_MIB = 2048;

/** Counts the pieces that are kept in memory. */
export interface Memory {
  /** Throws if there is no room. */
  hold(bytes: number): void;
  holdIfSpare(bytes: number): boolean;
}

export interface Body {
  held?: Buffer;
  upload?: Upload;
}

function tooLarge(mib: number): Problem {
  const said = message('gateway_body_too_large', `This call's body may have ${mib} MiB.`, { mib });
  return new Problem(413, 'body_too_large', said);
}

async function* chunksOf(request: IncomingMessage, mostMib: number): AsyncGenerator<Buffer> {
  let bytes = 0;
  try {
    for await (const chunk of request.iterator({ destroyOnReturn: false })) {
      bytes += (chunk as Buffer).length;
      if (bytes > mostMib * MIB) throw tooLarge(mostMib);
      yield chunk as Buffer;
    }
  } finally {
    // Many clients read a refusal only when they have sent all of their body.
    request.resume();
  }
}

export async function readBody(
  request: IncomingMessage,
  isNeededWhole: boolean,
  memory: Memory,
): Promise<Body> {
  const { 'content-length': length, 'transfer-encoding': coding } = request.headers;
  if (!coding && !Number(length)) return {};
  const isHeld = isNeededWhole || Number(length) <= SMALL_MIB * MIB;
  const mostMib = isHeld ? MAX_HELD_MIB : MAX_STREAMED_MIB;
  if (Number(length) > mostMib * MIB) throw tooLarge(mostMib);
  const chunks = chunksOf(request, mostMib);
  if (!isHeld) return { upload: new Upload(chunks, length, (it) => memory.holdIfSpare(it)) };

  const pieces = [];
  for await (const chunk of chunks) {
    memory.hold(chunk.length);
    pieces.push(chunk);
  }
  return { held: Buffer.concat(pieces) };
}
