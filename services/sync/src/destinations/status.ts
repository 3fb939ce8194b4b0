import { clock, isoTime, message, type Message, type Session } from '@catraca/platform';
import { StaleCursor } from '../records/feed/cursor.js';
import { backlogOf } from '../records/feed/read-changes.js';
import type { Destination } from './destination.entity.js';
import type { DestinationView } from './destination.schemas.js';
import type { Table } from './tables/layout.js';

type Lag = DestinationView['lag'];

export async function lagOf(session: Session, destination: Destination): Promise<Lag> {
  const { id, progress, reachedAt, updatedAt } = destination;
  const backlog = await backlogOf(session, id, progress?.cursor ?? undefined).catch(
    (error: unknown) => {
      if (!(error instanceof StaleCursor)) throw error;
      return backlogOf(session, id);
    },
  );
  if (backlog.count === 0) return { changes: 0, seconds: 0 };
  // A record that is years old has waited only since the copy began. A removal has no time.
  const copyingSince = progress ? (progress.copyingSince ?? 0) : updatedAt;
  const since = Math.max(backlog.oldestAt ?? reachedAt ?? updatedAt, copyingSince);
  return { changes: backlog.count, seconds: Math.max(0, Math.floor((clock.now() - since) / 1000)) };
}

function stateOf({ fault, progress }: Destination, lag: Lag): DestinationView['state'] {
  if (fault) return 'failing';
  if (progress?.copyingSince !== null) return 'copying';
  return lag.changes > 0 ? 'behind' : 'in_step';
}

function warningsOf({ name, isFull, hasReplacedText }: Table): Message[] {
  const full = `${name} has no room for some fields, which are only in its column _data`;
  const replaced = `${name} shows \uFFFD for characters that the database cannot hold. Its column _data has the exact text`;
  return [
    ...(isFull ? [message('destination_table_full', full, { name })] : []),
    ...(hasReplacedText ? [message('destination_text_replaced', replaced, { name })] : []),
  ];
}

export async function presentDestination(
  session: Session,
  destination: Destination,
): Promise<DestinationView> {
  const { url, certificateAuthority, tablePrefix, fault, progress } = destination;
  const tables = progress?.tables ?? [];
  const lag = await lagOf(session, destination);
  return {
    url,
    certificateAuthority,
    tablePrefix,
    state: stateOf(destination, lag),
    lag,
    cause: fault,
    warnings: tables.flatMap(warningsOf),
    tables: tables.map((table) => ({
      kind: table.kind,
      name: table.name,
      columns: table.columns.map(({ field, name, type }) => ({ field, name, type })),
    })),
    reachedAt: isoTime(destination.reachedAt),
    updatedAt: isoTime(destination.updatedAt),
  };
}
