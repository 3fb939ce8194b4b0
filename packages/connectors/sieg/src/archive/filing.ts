import { hash } from 'node:crypto';
import type { Done, NewFile, NewRecord } from '@catraca/connector-kit';
import { isRegistered, readFiscalFile, type FiscalFile } from '../fiscal/fiscal-file.js';
import { UnreadableFile } from '../fiscal/xml.js';
import { monthOfDate, monthOfKey, type Month } from '../months.js';
import { partsOf, type DocumentType, type Party } from '../roles.js';
import { labelOf, topicOf, type MonthTask } from '../scope.js';
import { heldAmong, type DocumentData } from './holdings.js';
import { documentPaths, eventPath } from './layout.js';

/** A file that was read, and whose key and date are fit to name folders and files. */
export interface Arrival extends FiscalFile {
  bytes: Buffer;
  type: DocumentType;
  issueDate: string;
  /** A document's own. An event goes by its key, so that it needs no document to have come. */
  month: Month;
  roles: Party[];
  isEvent: boolean;
}

export type Filing = Required<Pick<Done, 'records' | 'attachments'>>;

export const cancellationName = (key: string): string => `${key}_CANC`;

function readArrival(taxId: string, bytes: Buffer): Arrival {
  const file = readFiscalFile(bytes);
  const { kind, accessKey, issueDate } = file;
  if (!/^[\dA-Z]{44}$/.test(accessKey)) throw new UnreadableFile('Its access key is malformed');
  const written = /^\d{4}-/.test(issueDate ?? '') ? monthOfDate(issueDate) : undefined;
  if (!issueDate || !written) throw new UnreadableFile(`${accessKey} has no usable date`);
  const type = kind.startsWith('nf') ? 'NFe' : 'CTe';
  const isEvent = kind.endsWith('event');
  const month = (isEvent && monthOfKey(accessKey)) || written;
  return { ...file, bytes, type, issueDate, month, roles: partsOf(taxId, type, file), isEvent };
}

export function readArrivals(
  { scope }: MonthTask,
  xmls: Buffer[],
): { arrivals: Arrival[]; rejected: NonNullable<Done['rejected']> } {
  const rejected: Done['rejected'] = [];
  const arrivals = xmls.flatMap((bytes) => {
    try {
      return readArrival(scope.taxId, bytes);
    } catch (error) {
      if (!(error instanceof UnreadableFile)) throw error;
      const label = labelOf(scope, `the file with SHA-256 ${hash('sha256', bytes)}`);
      rejected.push({ label, cause: error.message });
      return [];
    }
  });
  return { arrivals, rejected };
}

export function documentRecord(key: string, data: DocumentData): NewRecord {
  const { type, month, cancelled } = data;
  return { kind: 'document', key, data, summary: { type, month, cancelled } };
}

interface Entry {
  record: NewRecord;
  files: NewFile[];
}

const onceIn = (root: string | undefined, name: string, bytes: Buffer): NewFile[] =>
  root ? [{ root, path: `${name}.xml`, bytes, once: true }] : [];

function documentEntry(
  { settings, scope }: MonthTask,
  arrival: Arrival,
  cancelled: boolean,
): Entry {
  const { accessKey: key, bytes, kind, type, month, issueDate, roles } = arrival;
  const { issuer, recipient, taker, protocolStatus } = arrival;
  const paths = documentPaths(settings, scope.folder, key, arrival);
  return {
    record: documentRecord(key, {
      ...{ kind, type, month, issueDate, roles, issuer, recipient, taker, protocolStatus },
      ...{ cancelled, bytes: bytes.length, sha256: hash('sha256', bytes) },
    }),
    files: [
      ...paths.map((path) => ({ root: settings.archiveDir, path, bytes })),
      ...onceIn(settings.importDir, key, bytes),
    ],
  };
}

/** A refused event may be sent again under the same number, so its name says that it was refused. */
function eventName(event: Arrival): string {
  const { accessKey, eventType, eventSequence, protocolStatus, cancelled } = event;
  if (cancelled) return cancellationName(accessKey);
  const refusal = isRegistered(protocolStatus) ? [] : [protocolStatus];
  const numbers = [eventType, eventSequence, ...refusal].map((it) => Number(it?.slice(0, 6)) || 0);
  return [accessKey, ...numbers].join('_');
}

function eventEntry({ settings, scope }: MonthTask, event: Arrival): Entry {
  const { accessKey, bytes, type, month, issueDate, eventType, protocolStatus, cancelled } = event;
  const key = eventName(event);
  const summary = { type, month, eventType, cancelled };
  const data = { ...summary, accessKey, issueDate, protocolStatus, sha256: hash('sha256', bytes) };
  return {
    record: { kind: 'event', key, data, summary },
    files: [
      { root: settings.archiveDir, path: eventPath({ ...scope, month }, key), bytes },
      ...onceIn(cancelled ? settings.cancelledDir : undefined, key, bytes),
    ],
  };
}

/** The one way into the archive and the import folders, whichever route fetched the files. */
export async function fileArrivals(task: MonthTask, arrivals: Arrival[]): Promise<Filing> {
  const keys = arrivals.map(({ accessKey }) => accessKey);
  const held = await heldAmong(task, keys);
  const earlier = await task.memory.records<{ accessKey: string }>(
    'event',
    keys.map(cancellationName),
  );
  const cancelled = new Set([
    ...earlier.map(({ data }) => data.accessKey),
    ...arrivals.filter((it) => it.cancelled).map(({ accessKey }) => accessKey),
  ]);

  const entries = arrivals.flatMap((arrival) => {
    if (arrival.isEvent) return eventEntry(task, arrival);
    const key = arrival.accessKey;
    return held.has(key) ? [] : documentEntry(task, arrival, cancelled.has(key));
  });
  const nowCancelled = [...held]
    .filter(([key]) => cancelled.has(key))
    .map(([key, data]) => documentRecord(key, { ...data, cancelled: true }));
  return {
    records: [...entries.map(({ record }) => record), ...nowCancelled],
    attachments: await task.files.write(
      topicOf(task),
      entries.flatMap(({ files }) => files),
    ),
  };
}
