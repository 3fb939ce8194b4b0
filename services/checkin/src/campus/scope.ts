import { forbidden, message, type Credential } from '@catraca/platform';

export const ONLY_ONESELF = message(
  'only_own_student',
  'A student token acts on and reads only its own student.',
);

export function isOtherStudent(caller: Credential, studentId: string | undefined): boolean {
  return caller.role === 'student' && caller.studentId !== studentId;
}

export function refuseOtherStudent(caller: Credential, studentId: string): void {
  if (isOtherStudent(caller, studentId)) throw forbidden(ONLY_ONESELF);
}

export function refuseOtherRoom(caller: Credential, roomId: string): void {
  if (caller.role !== 'kiosk' || caller.roomId === roomId) return;
  throw forbidden(message('only_own_room', 'A kiosk token scans only for its own room.'));
}
