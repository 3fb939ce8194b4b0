import type { Credential, Session } from '@catraca/platform';
import { And, Equal, In, Raw, type FindOptionsWhere } from 'typeorm';
import { ownRoomIds } from '../../campus/rooms/own-rooms.js';
import { Visit } from '../../campus/visits/visit.entity.js';
import type { Correction } from '../scan.entities.js';

/** Narrows a list of corrections to those of the visits that are now in the caller's buildings. */
export async function ownCorrections(
  session: Session,
  caller: Credential,
  askedVisit: string | undefined,
): Promise<Pick<FindOptionsWhere<Correction>, 'visitId'>> {
  const roomIds = await ownRoomIds(session, caller);
  if (!roomIds) return {};
  if (roomIds.length === 0) return { visitId: In([]) };
  const isThere = Raw(
    (visitId) =>
      `EXISTS (SELECT 1 FROM ${session.table(Visit)} corrected ` +
      `WHERE corrected.id = ${visitId} AND corrected.roomId IN (:...roomIds))`,
    { roomIds },
  );
  return { visitId: askedVisit ? And(Equal(askedVisit), isThere) : isThere };
}
