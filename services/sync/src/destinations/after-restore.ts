import { byId, idsOf, type AfterRestore, type Session } from '@catraca/platform';
import { Connection } from '../connections/connection.entities.js';
import { Destination } from './destination.entity.js';

const allOf = (session: Session): Promise<Destination[]> => session.select(Destination, '', []);

function noteOn(heading: string, destinations: Destination[]): string[] {
  const lines = destinations.map(({ url, tablePrefix }) => `  ${tablePrefix}_* in ${url}`);
  return lines.length > 0 ? [[heading, ...lines].join('\n')] : [];
}

/** Where data may go is an administrator's decision, so the last one stands, and not the backup's. */
export const carryDestinations: AfterRestore = async (restored, replaced) => {
  // In a list of one, to tell a database that has none from one that is lost.
  const [latest] = await replaced.read(async (session) => [await allOf(session)]);
  return restored.transaction(async (session) => {
    const ofBackup = await allOf(session);
    if (!latest) {
      const heading =
        "The backup's destinations get records again. Remove any that no longer should:";
      return noteOn(heading, ofBackup);
    }
    const connections = byId(await session.findBy(Connection, 'id', idsOf(latest), ['id']));
    const kept = latest.filter(({ id }) => connections.has(id));
    const removed = ofBackup.filter(({ id }) => !idsOf(kept).includes(id));
    await session.delete(Destination, idsOf(removed));
    await session.upsert(Destination, kept);
    return [
      ...noteOn('These destinations were removed since the backup, and stay so:', removed),
      ...noteOn(
        'These tables are of connections that the backup does not have, so erasures no longer reach them:',
        latest.filter(({ id }) => !connections.has(id)),
      ),
    ];
  });
};
