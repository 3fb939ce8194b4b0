import { readdir } from 'node:fs/promises';
import { join } from 'node:path';
import { chunks, fileSize, ifAbsent } from '@catraca/connector-kit';
import type { DocumentType } from '../roles.js';
import type { MonthTask } from '../scope.js';
import {
  avoiding,
  documentPaths,
  flatFolder,
  keyOfFileName,
  type FilingDetails,
} from './layout.js';

const DOCUMENTS_AT_ONCE = 200;

/** The data of a `document` record, whose key is the access key. */
export interface DocumentData extends FilingDetails {
  kind: string;
  issuer: string | null;
  recipient: string | null;
  taker: string | null;
  protocolStatus: string | null;
  cancelled: boolean;
  bytes: number;
  sha256: string;
  /** Its paths that hold a file of the office's own, beside which it is. */
  takenPaths?: string[];
}

export type ArchivedDocuments = Map<string, DocumentData>;

async function isWhole(task: MonthTask, key: string, data: DocumentData): Promise<boolean> {
  const { settings, scope } = task;
  const paths = avoiding(documentPaths(settings, scope.folder, key, data), data.takenPaths);
  const sizes = await Promise.all(paths.map((path) => fileSize(join(settings.archiveDir, path))));
  return sizes.every((size) => size === data.bytes);
}

/** Those of the keys that are recorded, whole in every archive folder, and delivered for import. */
export async function archivedAmong(
  task: MonthTask,
  keys: Iterable<string>,
): Promise<ArchivedDocuments> {
  const root = task.settings.importDir;
  const archived: ArchivedDocuments = new Map();
  for (const some of chunks([...new Set(keys)], DOCUMENTS_AT_ONCE)) {
    const records = await task.memory.records<DocumentData>('document', some);
    const whole = await Promise.all(records.map(({ key, data }) => isWhole(task, key, data)));
    let kept = records.filter((_, index) => whole[index]);
    if (root) {
      const copies = kept.map((record) => ({ ...record, root, path: `${record.key}.xml` }));
      kept = [...(await task.files.delivered(copies))];
    }
    for (const { key, data } of kept) archived.set(key, data);
  }
  return archived;
}

/** The month's archived documents of a type, and those of `others` in whichever month they are. */
export async function archivedInMonth(
  task: MonthTask,
  type: DocumentType,
  others: string[] = [],
): Promise<ArchivedDocuments> {
  const folder = join(task.settings.archiveDir, flatFolder(task.scope, type));
  const names = await readdir(folder).catch(ifAbsent([]));
  return archivedAmong(task, [...names.map(keyOfFileName), ...others]);
}
