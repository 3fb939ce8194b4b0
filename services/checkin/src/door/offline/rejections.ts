import { byId, clock, type Credential, type Problem, type Session } from '@catraca/platform';
import { z } from 'zod';
import { Room } from '../../campus/rooms/room.entity.js';
import { RefusedScan, refusedScan } from '../refusals/refused-scan.entity.js';
import { offlineScanSchema } from './offline.schemas.js';

const MOST_DETAIL = 200;
const NOT_ALLOWED = ['forbidden', 'method_not_accepted'] as const;

/** An uploaded scan that could not be read, or that its token may not make. */
export interface Malformed {
  input: unknown;
  digest: string;
  problem: Problem;
}

const { direction, identificationMethod, scannedAt, roomId } = offlineScanSchema.shape;

/** The fields of a malformed scan that are good, to show in the log. */
const readableSchema = z
  .object({
    direction: direction.optional().catch(undefined),
    identificationMethod: identificationMethod.catch(undefined),
    scannedAt: scannedAt.optional().catch(undefined),
    roomId: roomId.catch(undefined),
  })
  .catch({});

/** The values that tell one uploaded scan from another, whatever its shape. */
export function contentOf(input: unknown): string[] {
  const fields = Object(input) as Record<string, unknown>;
  return Object.keys(offlineScanSchema.shape)
    .map((name) => fields[name])
    .map((value) => (typeof value === 'object' ? '' : JSON.stringify([value])));
}

/** A kiosk sends its whole upload again when a reply is lost, and that must not log anything twice. */
export async function logRejections(session: Session, refusals: RefusedScan[]): Promise<void> {
  const keyOf = (it: Pick<RefusedScan, 'scanDigest' | 'reason'>): string =>
    `${it.scanDigest} ${it.reason}`;
  const fresh = new Map(refusals.map((refusal) => [keyOf(refusal), refusal]));
  const digests = refusals.flatMap(({ scanDigest }) => scanDigest ?? []);
  const logged = await session.findBy(RefusedScan, 'scanDigest', digests, ['scanDigest', 'reason']);
  for (const refusal of logged) fresh.delete(keyOf(refusal));
  await session.insert(RefusedScan, [...fresh.values()]);
}

export async function logMalformed(
  session: Session,
  scans: Malformed[],
  caller: Credential,
): Promise<void> {
  const read = scans.map((scan) => ({ ...scan, readable: readableSchema.parse(scan.input) }));
  const named = read.flatMap(({ readable }) => readable.roomId ?? []);
  const rooms = byId(await session.findBy(Room, 'id', named, ['id']));
  const refusals = read.map(({ readable, digest, problem }) =>
    refusedScan(caller, {
      reason: NOT_ALLOWED.find((it) => it === problem.reason) ?? 'invalid_request',
      direction: readable.direction ?? '',
      method: readable.identificationMethod ?? null,
      offline: true,
      roomId: caller.roomId ?? rooms.get(readable.roomId ?? '')?.id ?? null,
      refusedAt: clock.now(),
      scannedAt: readable.scannedAt ?? null,
      detail: problem.message.slice(0, MOST_DETAIL).toWellFormed(),
      detailMessage: { code: problem.said.code, params: problem.said.params },
      scanDigest: digest,
    }),
  );
  await logRejections(session, refusals);
}
