import { pipeline, type Readable, type Transform } from 'node:stream';
import { createBrotliDecompress, createUnzip } from 'node:zlib';
import { header, type Reply } from '@catraca/connector-kit';
import { message, Problem } from '@catraca/platform';

const UNPACKERS = new Map<string, () => Transform>([
  ['gzip', createUnzip],
  ['x-gzip', createUnzip],
  ['deflate', createUnzip],
  ['br', createBrotliDecompress],
]);

/**
 * Some providers compress a reply though they were asked not to, and a secret in it could not be
 * masked. This gives its plain bytes, and takes the headers of the packed ones off `reply`.
 */
export function unpack(reply: Reply, body: Readable, method: string | undefined): Readable {
  const coding = header(reply, 'content-encoding')?.trim().toLowerCase();
  const isEmpty =
    method === 'HEAD' ||
    [204, 304].includes(reply.status) ||
    header(reply, 'content-length') === '0';
  // "UTF-8" is a common mistake for no coding at all.
  if (!coding || isEmpty || /^(identity|none|utf-?8)$/.test(coding)) return body;
  const unpacker = UNPACKERS.get(coding);
  if (!unpacker) {
    const text = 'The provider answered in a compression that cannot be checked for secrets.';
    throw new Problem(502, 'unreadable_reply', message('gateway_unknown_coding', text));
  }
  delete reply.headers['content-encoding'];
  delete reply.headers['content-length'];
  // An error reaches the reader through the last stream.
  return pipeline(body, unpacker(), () => undefined);
}
