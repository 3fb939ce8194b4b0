import { hash } from 'node:crypto';
import {
  message,
  type Done,
  type NewFile,
  type NewRecord,
  type Rejection,
} from '@catraca/connector-kit';
import { isRegistered, readFiscalFile, type FiscalFile } from '../fiscal/fiscal-file.js';
import { refuse, UnreadableFile } from '../fiscal/xml.js';
import { monthOfDate, monthOfKey, type Month } from '../months.js';
import { rolesOf, type DocumentType, type Party } from '../roles.js';
import { labelOf, topicOf, type MonthTask } from '../scope.js';
import { archivedAmong, type DocumentData } from './archived.js';
import { documentPaths, eventPath } from './layout.js';

/** A file that was read, and whose key and date are safe to use in paths. */
export interface FetchedFile extends FiscalFile {
  bytes: Buffer;
  type: DocumentType;
  issueDate: string;
  /** A document's month of issue. An event takes the month in its key, as its document may be absent. */
  month: Month;
  roles: Party[];
  isEvent: boolean;
}

const cancellationName = (key: string): string => `${key}_CANC`;

/** Those of the access keys that have a stored cancellation. */
export async function cancelledAmong({ memory }: MonthTask, keys: string[]): Promise<string[]> {
  const events = await memory.records<{ accessKey: string }>('event', keys.map(cancellationName));
  return events.map(({ data }) => data.accessKey);
}

function readFile(taxId: string, bytes: Buffer): FetchedFile {
  const file = readFiscalFile(bytes);
  const { kind, accessKey: key, issueDate } = file;
  if (!/^[\dA-Z]{44}$/.test(key)) refuse(message('xml_bad_key', 'Its access key is malformed'));
  const written = /^\d{4}-/.test(issueDate ?? '') ? monthOfDate(issueDate) : undefined;
  if (!issueDate || !written) refuse(message('xml_bad_date', `${key} has no usable date`, { key }));
  const type = kind.startsWith('nf') ? 'NFe' : 'CTe';
  const isEvent = kind.endsWith('event');
  const month = (isEvent && monthOfKey(key)) || written;
  return { ...file, bytes, type, issueDate, month, roles: rolesOf(taxId, type, file), isEvent };
}

export function readFetched(
  { scope }: MonthTask,
  xmls: Buffer[],
): { fetched: FetchedFile[]; rejected: Rejection[] } {
  const rejected: Rejection[] = [];
  const fetched = xmls.flatMap((bytes) => {
    try {
      return readFile(scope.taxId, bytes);
    } catch (error) {
      if (!(error instanceof UnreadableFile)) throw error;
      const label = labelOf(scope, `the file with SHA-256 ${hash('sha256', bytes)}`);
      rejected.push({ label, cause: error.said });
      return [];
    }
  });
  return { fetched, rejected };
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
  file: FetchedFile,
  cancelled: boolean,
): Entry {
  const { accessKey: key, bytes, kind, type, month, issueDate, roles } = file;
  const { issuer, recipient, taker, protocolStatus } = file;
  const paths = documentPaths(settings, scope.folder, key, file);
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
function eventName(event: FetchedFile): string {
  const { accessKey, eventType, eventSequence, protocolStatus, cancelled } = event;
  if (cancelled) return cancellationName(accessKey);
  const refusal = isRegistered(protocolStatus) ? [] : [protocolStatus];
  const numbers = [eventType, eventSequence, ...refusal].map((it) => Number(it?.slice(0, 6)) || 0);
  return [accessKey, ...numbers].join('_');
}

function eventEntry({ settings, scope }: MonthTask, event: FetchedFile): Entry {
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

/** Writes files to the archive and the import folders, and returns their records. */
export async function storeFetched(
  task: MonthTask,
  fetched: FetchedFile[],
): Promise<Omit<Done, 'kind'>> {
  const keys = fetched.map(({ accessKey }) => accessKey);
  const archived = await archivedAmong(task, keys);
  const cancelled = new Set([
    ...(await cancelledAmong(task, keys)),
    ...fetched.filter((it) => it.cancelled).map(({ accessKey }) => accessKey),
  ]);

  const entries = fetched.flatMap((file) => {
    if (file.isEvent) return eventEntry(task, file);
    const key = file.accessKey;
    return archived.has(key) ? [] : documentEntry(task, file, cancelled.has(key));
  });
  const nowCancelled = [...archived]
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
