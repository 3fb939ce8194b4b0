import type { Visit } from '@catraca/api-client';

const SEEN_LEAVING = ['checkout', 'move', 'staff'];
const MAY_BE_INSIDE_MS = 12 * 3_600_000;

/** Nobody saw the student leave. An unknown cause, from a later release, counts as that too. */
export const endedUnseen = ({ closedBy }: Visit): boolean =>
  closedBy !== null && !SEEN_LEAVING.includes(closedBy);

/** Such a student is still on the evacuation list, and can still check out. */
export const mayBeInside = (latest: Visit): boolean =>
  endedUnseen(latest) && Date.now() - Date.parse(latest.lastSeenAt) < MAY_BE_INSIDE_MS;
