import { byId, clock, HOUR_MS, message, type Session, type Settings } from '@catraca/platform';
import { identify } from '../../campus/students/identify.js';
import { Student } from '../../campus/students/student.entity.js';
import type { Visit } from '../../campus/visits/visit.entity.js';
import { reviewScansOf } from '../../timetable/reviews.js';
import { renewReceipts } from '../receipts.js';
import {
  isWrongGuess,
  NO_GUESS,
  readGuesses,
  type Digest,
  type Guesses,
} from '../refusals/guesses.js';
import { refusalProblem, type Refusal } from '../refusals/refusal-problem.js';
import { refusedScan, type RefusedScan } from '../refusals/refused-scan.entity.js';
import { oldestScanMs } from '../scan-times.js';
import { Receipt, ScanFact, type Fact } from '../scan.entities.js';
import { replyBody, type Reply } from '../scan.js';
import { correctedEvent, storeRevisions } from '../store-revisions.js';
import { lockTimelines, type LockedTimelines } from '../timeline/lock-timelines.js';
import { readPastTimetable } from '../timeline/past-timetable.js';
import { recomputeDisplacements } from '../timeline/recompute-displacements.js';
import { factOf, impossibleTime, isFlag, rejection, type OfflineScan } from './offline-scan.js';
import { MOST_SCANS_PER_UPLOAD, type ScanResult } from './offline.schemas.js';
import { logRejections } from './rejections.js';

const RECORDED = message('recorded_from_upload', 'Recorded from an upload.');

const uploaderOf = ({ caller }: OfflineScan): string | null =>
  caller.role === 'kiosk' ? `${caller.id}:upload` : null;

/** What a live scan with the same key will be told. */
function replyTo(fact: Fact, visit: Visit | undefined): Reply {
  const { direction, flags, scannedAt, roomId, studentId } = fact;
  const body = replyBody(RECORDED, scannedAt, visit ?? { id: null, roomId }, studentId);
  return { status: direction === 'in' ? 201 : 200, flags, body };
}

function resultOf({ body, flags = [] }: Reply, status: 'recorded' | 'duplicate'): ScanResult {
  return { success: true, status, checkInId: body.checkInId, flags };
}

function unidentified(
  { identity }: OfflineScan,
  student: Student | undefined,
): Refusal | undefined {
  if (!student) return 'student_not_found';
  return (identity.studentId ?? student.id) === student.id ? undefined : 'identity_mismatch';
}

/** A backlog brings its unknown cards all at once, so the limit is one full upload of them an hour. */
async function guessesSoFar(session: Session, scans: OfflineScan[], now: number): Promise<Guesses> {
  const uploaders = scans.flatMap((scan) => uploaderOf(scan) ?? []);
  const guesses = await readGuesses(session, uploaders, now - HOUR_MS);
  if (uploaders.every((it) => guesses.countOf(it) < MOST_SCANS_PER_UPLOAD)) return guesses;
  throw refusalProblem('too_many_guesses', HOUR_MS);
}

async function storeFacts(
  session: Session,
  locked: LockedTimelines,
  accepted: Map<OfflineScan, Fact>,
): Promise<Map<string, Receipt>> {
  const facts = [...accepted.values()];
  for (const fact of facts) locked.timelines.get(fact.studentId)?.facts.push(fact);
  const { otherRevisions, seatless } = await recomputeDisplacements(session, locked);
  for (const fact of facts) {
    const lack = seatless.get(fact);
    if (lack && isFlag(lack)) fact.flags.push(lack);
  }
  const derivations = [...locked.timelines.values()].map((timeline) => timeline.derive());
  const visitOf = new Map(derivations.flatMap((it) => [...it.visitOf]));
  const receipts = [...accepted].map(([{ key }, fact]) => ({
    ...key,
    reply: replyTo(fact, visitOf.get(fact)),
    createdAt: locked.now,
  }));
  const revisions = [...derivations.flatMap((it) => it.revisions), ...otherRevisions];
  await storeRevisions(session, locked.rooms, revisions, correctedEvent);
  await Promise.all([session.insert(ScanFact, facts), session.insert(Receipt, receipts)]);
  return byId(receipts);
}

/** `scans` are in order of time, and no two have one key. Like a live batch, it locks students first. */
export async function recordScans(
  session: Session,
  scans: OfflineScan[],
  settings: Settings,
  digest: Digest,
): Promise<Map<OfflineScan, ScanResult>> {
  const studentIds = await identify(session, scans);
  const students = byId(await session.lock(Student, [...studentIds.values()]));
  const studentOf = (scan: OfflineScan): Student | undefined =>
    students.get(studentIds.get(scan) ?? '');
  const keyIds = scans.map(({ key }) => key.id);
  const earlier = byId(await session.findBy(Receipt, 'id', keyIds));
  const repeated = scans.flatMap(({ key }) => {
    const receipt = earlier.get(key.id);
    return receipt?.fingerprint === key.fingerprint ? receipt : [];
  });
  await renewReceipts(session, repeated);
  const fresh = scans.filter(({ key }) => !earlier.has(key.id));

  const oldestMs = await oldestScanMs(session, settings);
  const receivedAt = clock.now();
  const faultOf = (scan: OfflineScan): Refusal | undefined =>
    impossibleTime(scan.scannedAt, receivedAt, oldestMs) ?? unidentified(scan, studentOf(scan));
  const usable = fresh.filter((scan) => !faultOf(scan));
  const change = {
    studentIds: [...new Set(usable.flatMap((scan) => studentIds.get(scan) ?? []))],
    roomIds: scans.flatMap(({ roomId }) => roomId ?? []),
    since: Math.min(receivedAt, ...usable.map(({ scannedAt }) => scannedAt)),
  };
  const end = Math.max(change.since, ...usable.map(({ scannedAt }) => scannedAt));
  await reviewScansOf(session, change.studentIds, { start: change.since, end });
  const locked = await lockTimelines(session, change, settings.maxStayMs);
  const guesses = await guessesSoFar(session, fresh, locked.now);
  const entries = usable.filter(({ direction }) => direction === 'in');
  const timetableAt = await readPastTimetable(session, locked, entries);

  const results = new Map<OfflineScan, ScanResult>();
  const accepted = new Map<OfflineScan, Fact>();
  const refusals: RefusedScan[] = [];
  for (const scan of scans) {
    const receipt = earlier.get(scan.key.id);
    if (receipt?.fingerprint === scan.key.fingerprint) {
      results.set(scan, resultOf(receipt.reply, 'duplicate'));
      continue;
    }
    const student = studentOf(scan);
    const roomId = locked.rooms.get(scan.roomId ?? '')?.id ?? null;
    const reason = receipt
      ? 'idempotency_key_reused'
      : (faultOf(scan) ?? (roomId === scan.roomId ? undefined : 'room_not_found'));
    if (reason) {
      const guesser = isWrongGuess(reason) ? uploaderOf(scan) : null;
      const guess = guesser ? guesses.note(guesser, scan.identity, digest) : NO_GUESS;
      const { direction, identity, scannedAt, digest: scanDigest } = scan;
      const what = { reason, direction, method: identity.method, scannedAt, scanDigest, ...guess };
      const where = { roomId, studentId: student?.id ?? null, refusedAt: locked.now };
      refusals.push(refusedScan(scan.caller, { ...what, ...where, offline: true }));
      results.set(scan, rejection(refusalProblem(reason)));
    } else if (student) accepted.set(scan, factOf(scan, student, locked, timetableAt));
  }
  await logRejections(session, refusals);

  const receipts = await storeFacts(session, locked, accepted);
  for (const scan of accepted.keys()) {
    const receipt = receipts.get(scan.key.id);
    if (receipt) results.set(scan, resultOf(receipt.reply, 'recorded'));
  }
  return results;
}
