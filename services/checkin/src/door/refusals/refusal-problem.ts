import { Problem } from '@catraca/platform';
import { ONLY_ONESELF } from '../../campus/scope.js';
import type { Refusal } from '../scan.js';
import { GUESS_WINDOW_MS } from './guesses.js';

const REFUSALS: Record<Refusal, [status: number, message: string]> = {
  badge_revoked: [403, 'This badge was revoked or replaced.'],
  capacity_exceeded: [409, 'The room is full.'],
  door_code_expired: [403, 'This code has expired. Scan the one on show.'],
  door_code_required: [403, 'Scan the code at the door to enter this room.'],
  forbidden: [403, ONLY_ONESELF],
  idempotency_key_reused: [422, 'This idempotencyKey was used on a different request.'],
  identity_mismatch: [422, 'studentId and identificationValue are not the same student.'],
  invalid_request: [400, 'The scan is malformed.'],
  method_not_accepted: [403, 'This kiosk does not accept that way of identifying a student.'],
  not_checked_in: [409, 'The student is not checked in here.'],
  room_closed: [409, 'The room is closed.'],
  room_not_found: [404, 'There is no such room.'],
  scan_in_future: [422, "The scan's time has not come yet. Check the kiosk's clock."],
  scan_too_old: [422, "The scan is too old to be recorded. Check the kiosk's clock."],
  student_inactive: [403, 'The student is not active.'],
  student_not_found: [404, 'There is no such student.'],
  too_many_guesses: [
    429,
    'Too many unknown identifiers were tried here. Wait, or use another way.',
  ],
};

export const REFUSAL_REASONS = Object.keys(REFUSALS) as Refusal[];

export function refusalProblem(reason: Refusal, retryAfterMs = GUESS_WINDOW_MS): Problem {
  const [status, message] = REFUSALS[reason];
  const headers = status === 429 ? { 'retry-after': String(retryAfterMs / 1000) } : undefined;
  return new Problem(status, reason, message, { headers });
}
