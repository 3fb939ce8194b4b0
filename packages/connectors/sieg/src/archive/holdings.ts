import { readdir } from 'node:fs/promises';
import { join } from 'node:path';
import { chunks, fileSize, ifAbsent } from '@catraca/connector-kit';
import type { DocumentType } from '../roles.js';
import type { MonthTask } from '../scope.js';
import { documentPaths, flatFolder, type Filed } from './layout.js';

const DOCUMENTS_AT_ONCE = 200;

/** The data of a `document` record, whose key is the access key. */
export interface DocumentData extends Filed {
  kind: string;
  issuer: string | null;
  recipient: string | null;
  taker: string | null;
  protocolStatus: string | null;
  cancelled: boolean;
  bytes: number;
  sha256: string;
}

export type Holdings = Map<string, DocumentData>;

async function isWhole(task: MonthTask, key: string, data: DocumentData): Promise<boolean> {
  const { settings, scope } = task;
  const paths = documentPaths(settings, scope.folder, key, data);
  const sizes = await Promise.all(paths.map((path) => fileSize(join(settings.archiveDir, path))));
  return sizes.every((size) => size === data.bytes);
}

/** Those of the keys that need nothing more: recorded, whole in every folder, and handed over. */
export async function heldAmong(task: MonthTask, keys: Iterable<string>): Promise<Holdings> {
  const root = task.settings.importDir;
  const held: Holdings = new Map();
  for (const some of chunks([...new Set(keys)], DOCUMENTS_AT_ONCE)) {
    const records = await task.memory.records<DocumentData>('document', some);
    const whole = await Promise.all(records.map(({ key, data }) => isWhole(task, key, data)));
    let kept = records.filter((_, index) => whole[index]);
    if (root) {
      const copies = kept.map((record) => ({ ...record, root, path: `${record.key}.xml` }));
      kept = [...(await task.files.delivered(copies))];
    }
    for (const { key, data } of kept) held.set(key, data);
  }
  return held;
}

/** What is held of the month's documents of a type, and of `others` wherever they were filed. */
export async function heldInMonth(
  task: MonthTask,
  type: DocumentType,
  others: string[] = [],
): Promise<Holdings> {
  const folder = join(task.settings.archiveDir, flatFolder(task.scope, type));
  const names = await readdir(folder).catch(ifAbsent([]));
  return heldAmong(task, [...names.map((name) => name.replace(/\.xml$/, '')), ...others]);
}
