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

export function refuseWithheld(
  { withheld }: Credential,
  part: NonNullable<Credential['withheld']>[number],
): void {
  if (!withheld?.includes(part)) return;
  const text =
    "A link from the desk does not show this. Sign in with the institution's account, or ask an administrator for a link.";
  throw forbidden(message('withheld_from_link', text));
}

export function refuseOtherRoom(caller: Credential, roomId: string): void {
  if (caller.role !== 'kiosk' || caller.roomId === roomId) return;
  throw forbidden(message('only_own_room', 'A kiosk token scans only for its own room.'));
}
