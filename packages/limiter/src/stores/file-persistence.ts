import { createHash } from 'node:crypto';
import { mkdir, readdir, readFile, rm } from 'node:fs/promises';
import { join } from 'node:path';
import writeFileAtomic from 'write-file-atomic';
import type { Persistence, SavedEntry } from './persistence.js';

const ENTRY_FILE = /^[0-9a-f]{64}\.json$/;

/** Keeps each entry in a file of its own, in a folder that is created when needed. */
export class FilePersistence implements Persistence {
  constructor(private readonly folder: string) {}

  async load(): Promise<SavedEntry[]> {
    await mkdir(this.folder, { recursive: true });
    const entries: SavedEntry[] = [];
    for (const name of await readdir(this.folder)) {
      if (!ENTRY_FILE.test(name)) continue;
      try {
        entries.push(JSON.parse(await readFile(join(this.folder, name), 'utf8')) as SavedEntry);
      } catch (error) {
        // Another process may have just deleted it as expired.
        if ((error as NodeJS.ErrnoException).code !== 'ENOENT') throw error;
      }
    }
    return entries;
  }

  async save(entries: SavedEntry[]): Promise<void> {
    await mkdir(this.folder, { recursive: true });
    await Promise.all(
      entries.map((entry) => writeFileAtomic(this.pathOf(entry), JSON.stringify(entry))),
    );
  }

  async deleteExpired(now: number): Promise<void> {
    for (const entry of await this.load()) {
      if (entry.expiresAt <= now) await rm(this.pathOf(entry), { force: true });
    }
  }

  private pathOf({ key }: SavedEntry): string {
    return join(this.folder, `${createHash('sha256').update(key).digest('hex')}.json`);
  }
}
