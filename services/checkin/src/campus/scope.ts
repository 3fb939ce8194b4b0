import { forbidden, type Credential } from '@catraca/platform';

export const ONLY_ONESELF = 'A student token acts on and reads only its own student.';

export function isOtherStudent(caller: Credential, studentId: string | undefined): boolean {
  return caller.role === 'student' && caller.studentId !== studentId;
}

export function isOtherRoom(caller: Credential, roomId: string): boolean {
  return caller.role === 'kiosk' && caller.roomId !== roomId;
}

export function refuseOtherStudent(caller: Credential, studentId: string): void {
  if (isOtherStudent(caller, studentId)) throw forbidden(ONLY_ONESELF);
}

export function refuseOtherRoom(caller: Credential, roomId: string): void {
  if (isOtherRoom(caller, roomId)) throw forbidden('A kiosk token scans only for its own room.');
}
