import { byId, clock, newId, type Credential, type Problem, type Session } from '@catraca/platform';
import { z } from 'zod';
import { Room } from '../../campus/rooms/room.entity.js';
import { NO_GUESS } from '../refusals/guesses.js';
import { RefusedScan } from '../refusals/refused-scan.entity.js';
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

/** Whatever can still be read of it. */
const remainsSchema = z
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
  for (const logged of await session.findBy(RefusedScan, 'scanDigest', digests, [
    'scanDigest',
    'reason',
  ]))
    fresh.delete(keyOf(logged));
  await session.insert(RefusedScan, [...fresh.values()]);
}

export async function logMalformed(
  session: Session,
  scans: Malformed[],
  caller: Credential,
): Promise<void> {
  const read = scans.map((scan) => ({ ...scan, remains: remainsSchema.parse(scan.input) }));
  const named = read.flatMap(({ remains }) => remains.roomId ?? []);
  const rooms = byId(await session.findBy(Room, 'id', named, ['id']));
  await logRejections(
    session,
    read.map(({ remains, digest, problem }) => ({
      id: newId(),
      reason: NOT_ALLOWED.find((it) => it === problem.reason) ?? 'invalid_request',
      direction: remains.direction ?? '',
      method: remains.identificationMethod ?? null,
      offline: true,
      roomId: caller.roomId ?? rooms.get(remains.roomId ?? '')?.id ?? null,
      studentId: null,
      credentialId: caller.id,
      ...NO_GUESS,
      refusedAt: clock.now(),
      scannedAt: remains.scannedAt ?? null,
      detail: problem.message.slice(0, MOST_DETAIL).toWellFormed(),
      scanDigest: digest,
    })),
  );
}
