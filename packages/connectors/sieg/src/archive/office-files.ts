import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { fail, ifAbsent, message, type NewFile } from '@catraca/connector-kit';
import { readFiscalFile } from '../fiscal/fiscal-file.js';
import { UnreadableFile } from '../fiscal/xml.js';
import type { SiegTask } from '../settings.js';

// The office's own files may be where ours would go, and are never overwritten.

const contentAt = (root: string, path: string): Promise<Buffer | undefined> =>
  readFile(join(root, path)).catch(ifAbsent(undefined));

function isDamaged(bytes: Buffer): boolean {
  try {
    readFiscalFile(bytes);
    return false;
  } catch (error) {
    if (error instanceof UnreadableFile) return true;
    throw error;
  }
}

/** Those of a record's paths that hold another file. Only a damaged copy of our own may be replaced. */
export async function takenAmong(
  { settings, memory }: SiegTask,
  { kind, key, bytes }: { kind: string; key: string; bytes: Buffer },
  paths: string[],
): Promise<string[]> {
  const taken: string[] = [];
  for (const path of paths) {
    const there = await contentAt(settings.archiveDir, path);
    if (!there || there.equals(bytes)) continue;
    const [earlier] = await memory.records<{ takenPaths?: string[] }>(kind, [key]);
    const wasOurs = earlier && !earlier.data.takenPaths?.includes(path);
    if (!wasOurs || !isDamaged(there)) taken.push(path);
  }
  return taken;
}

/** Leaves out the files that another program has put in the importer's folder, which count as delivered. */
export async function notWaiting({ files }: SiegTask, all: NewFile[]): Promise<NewFile[]> {
  const waiting = new Map<NewFile, Buffer>();
  for (const file of all.filter(({ once }) => once)) {
    const there = await contentAt(file.root, file.path);
    if (there) waiting.set(file, there);
  }
  if (waiting.size === 0) return all;

  const delivered = await files.delivered([...waiting.keys()]);
  for (const [file, there] of waiting) {
    if (delivered.has(file) || !isDamaged(there)) continue;
    const path = join(file.root, file.path);
    throw fail(message('sieg_in_the_way', `${path} is damaged. Remove it, and retry`, { path }));
  }
  await files.markDelivered([...waiting.keys()], 'waiting');
  return all.filter((file) => !waiting.has(file));
}
