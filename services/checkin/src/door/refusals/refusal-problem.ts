import { message, MINUTE_MS, Problem, type Message } from '@catraca/platform';
import { ONLY_ONESELF } from '../../campus/scope.js';

const REFUSALS = {
  badge_revoked: [403, message('badge_revoked', 'This badge was revoked or replaced.')],
  capacity_exceeded: [409, message('capacity_exceeded', 'The room is full.')],
  door_code_expired: [
    403,
    message('door_code_expired', 'This code has expired. Scan the one on show.'),
  ],
  door_code_required: [
    403,
    message('door_code_required', 'Scan the code at the door to enter this room.'),
  ],
  forbidden: [403, ONLY_ONESELF],
  idempotency_key_reused: [
    422,
    message('idempotency_key_reused', 'This idempotencyKey was used on a different request.'),
  ],
  identity_mismatch: [
    422,
    message('identity_mismatch', 'studentId and identificationValue are not the same student.'),
  ],
  invalid_request: [400, message('scan_malformed', 'The scan is malformed.')],
  method_not_accepted: [
    403,
    message('method_not_accepted', 'This kiosk does not accept that way of identifying a student.'),
  ],
  not_checked_in: [409, message('not_checked_in', 'The student is not checked in here.')],
  not_enrolled: [403, message('not_enrolled', 'During this class, only its students may enter.')],
  room_closed: [409, message('room_closed', 'The room is closed.')],
  room_not_found: [404, message('room_not_found', 'There is no such room.')],
  scan_in_future: [
    422,
    message('scan_in_future', "The scan's time has not come yet. Check the kiosk's clock."),
  ],
  scan_too_old: [
    422,
    message('scan_too_old', "The scan is too old to be recorded. Check the kiosk's clock."),
  ],
  seats_reserved: [
    409,
    message('seats_reserved', 'The seats that are left are kept for the students of this class.'),
  ],
  student_inactive: [403, message('student_inactive', 'The student is not active.')],
  student_not_found: [404, message('student_not_found', 'There is no such student.')],
  too_many_guesses: [
    429,
    message(
      'too_many_guesses',
      'Too many unknown identifiers were tried here. Wait, or use another way.',
    ),
  ],
} satisfies Record<string, [status: number, said: Message]>;

export type Refusal = keyof typeof REFUSALS;
export const REFUSAL_REASONS = Object.keys(REFUSALS) as Refusal[];

export function refusalProblem(reason: Refusal, retryAfterMs = MINUTE_MS): Problem {
  const [status, said] = REFUSALS[reason];
  const headers = status === 429 ? { 'retry-after': String(retryAfterMs / 1000) } : undefined;
  return new Problem(status, reason, said, { headers });
}
