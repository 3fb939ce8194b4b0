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
import { avoiding, documentPaths, eventPath } from './layout.js';
import { notWaiting, takenAmong } from './office-files.js';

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

/** The data of an `event` record, as far as it is read again. */
export interface EventData {
  accessKey: string;
  month: Month;
  sha256: string;
  takenPaths?: string[];
}

export const cancellationName = (key: string): string => `${key}_CANC`;

/** Those of the access keys that have a stored cancellation. */
export async function cancelledAmong({ memory }: MonthTask, keys: string[]): Promise<string[]> {
  const events = await memory.records<EventData>('event', keys.map(cancellationName));
  return events.map(({ data }) => data.accessKey);
}

/** Throws `UnreadableFile`. */
export function readForFiling(bytes: Buffer): Omit<FetchedFile, 'roles'> {
  const file = readFiscalFile(bytes);
  const { kind, accessKey: key, issueDate } = file;
  if (!/^[\dA-Z]{44}$/.test(key)) refuse(message('xml_bad_key', 'Its access key is malformed'));
  const written = /^\d{4}-/.test(issueDate ?? '') ? monthOfDate(issueDate) : undefined;
  if (!issueDate || !written) refuse(message('xml_bad_date', `${key} has no usable date`, { key }));
  const type = kind.startsWith('nf') ? 'NFe' : 'CTe';
  const isEvent = kind.endsWith('event');
  const month = (isEvent && monthOfKey(key)) || written;
  return { ...file, bytes, type, issueDate, month, isEvent };
}

export function readFetched(
  { scope }: MonthTask,
  xmls: Buffer[],
): { fetched: FetchedFile[]; rejected: Rejection[] } {
  const rejected: Rejection[] = [];
  const fetched = xmls.flatMap((bytes) => {
    try {
      const file = readForFiling(bytes);
      return { ...file, roles: rolesOf(scope.taxId, file.type, file) };
    } catch (error) {
      if (!(error instanceof UnreadableFile)) throw error;
      const sha256 = hash('sha256', bytes);
      const what = message('sieg_task_file', `the file with SHA-256 ${sha256}`, { sha256 });
      rejected.push({ label: labelOf(scope, what), cause: error.said });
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

export const onceIn = (root: string | undefined, name: string, bytes: Buffer): NewFile[] =>
  root ? [{ root, path: `${name}.xml`, bytes, once: true }] : [];

async function documentEntry(
  task: MonthTask,
  file: FetchedFile,
  cancelled: boolean,
): Promise<Entry> {
  const { settings, scope } = task;
  const { accessKey: key, bytes, kind, type, month, issueDate, roles } = file;
  const { issuer, recipient, taker, protocolStatus } = file;
  const paths = documentPaths(settings, scope.folder, key, file);
  const taken = await takenAmong(task, { kind: 'document', key, bytes }, paths);
  return {
    record: documentRecord(key, {
      ...{ kind, type, month, issueDate, roles, issuer, recipient, taker, protocolStatus },
      ...{ cancelled, bytes: bytes.length, sha256: hash('sha256', bytes) },
      ...(taken.length > 0 && { takenPaths: taken }),
    }),
    files: [
      ...avoiding(paths, taken).map((path) => ({ root: settings.archiveDir, path, bytes })),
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

async function eventEntry(task: MonthTask, event: FetchedFile): Promise<Entry> {
  const { settings, scope } = task;
  const { accessKey, bytes, type, month, issueDate, eventType, protocolStatus, cancelled } = event;
  const key = eventName(event);
  const summary = { type, month, eventType, cancelled };
  const paths = [eventPath({ ...scope, month }, key)];
  const taken = await takenAmong(task, { kind: 'event', key, bytes }, paths);
  const data = {
    ...summary,
    accessKey,
    issueDate,
    protocolStatus,
    sha256: hash('sha256', bytes),
    ...(taken.length > 0 && { takenPaths: taken }),
  };
  return {
    record: { kind: 'event', key, data, summary },
    files: [
      ...avoiding(paths, taken).map((path) => ({ root: settings.archiveDir, path, bytes })),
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

  const entries = await Promise.all(
    fetched
      .filter(({ isEvent, accessKey }) => isEvent || !archived.has(accessKey))
      .map((file) =>
        file.isEvent
          ? eventEntry(task, file)
          : documentEntry(task, file, cancelled.has(file.accessKey)),
      ),
  );
  const files = await notWaiting(
    task,
    entries.flatMap((entry) => entry.files),
  );
  const nowCancelled = [...archived]
    .filter(([key]) => cancelled.has(key))
    .map(([key, data]) => documentRecord(key, { ...data, cancelled: true }));
  return {
    records: [...entries.map(({ record }) => record), ...nowCancelled],
    attachments: await task.files.write(topicOf(task), files),
  };
}
