import { Problem } from '@catraca/platform';
import { ONLY_ONESELF } from '../access/scope.js';
import type { Refusal } from './scan.js';

const REFUSALS: Record<Refusal, [status: number, message: string]> = {
  capacity_exceeded: [409, 'The room is full.'],
  forbidden: [403, ONLY_ONESELF],
  idempotency_key_reused: [422, 'This idempotencyKey was used on a different request.'],
  identity_mismatch: [422, 'studentId and identificationValue are not the same student.'],
  not_checked_in: [409, 'The student is not checked in here.'],
  room_not_found: [404, 'There is no such room.'],
  student_inactive: [403, 'The student is not active.'],
  student_not_found: [404, 'There is no such student.'],
};

export function refusalProblem(reason: Refusal): Problem {
  const [status, message] = REFUSALS[reason];
  return new Problem(status, reason, message);
}
