import { buffer } from 'node:stream/consumers';

import type { Entry, ZipFile } from 'yauzl';

import { MEBIBYTE, TABLE_LIMITS } from './limits.js';
import { TableError, tooMany } from './table-error.js';

export function isArchive(bytes: Buffer): boolean {
  return bytes.toString('latin1', 0, 4) === 'PK\x03\x04';
}

function damaged(cause: unknown): TableError {
  const detail = cause instanceof Error ? cause.message : String(cause);
  return new TableError('unreadable', `The XLSX or ZIP file is damaged or encrypted: ${detail}`);
}

/** A ZIP in memory, whose files are unpacked only when asked for and only up to a limit. */
export class Archive {
  private constructor(
    private readonly zip: ZipFile,
    private readonly entries: Map<string, Entry>,
  ) {}

  static async open(bytes: Buffer): Promise<Archive> {
    const { fromBufferPromise } = await import('yauzl');
    try {
      const zip = await fromBufferPromise(bytes);
      if (zip.entryCount > TABLE_LIMITS.filesInArchive) {
        throw tooMany(TABLE_LIMITS.filesInArchive, 'files inside');
      }
      const entries = new Map<string, Entry>();
      for await (const entry of zip.eachEntry()) entries.set(entry.fileName, entry);
      return new Archive(zip, entries);
    } catch (error) {
      throw error instanceof TableError ? error : damaged(error);
    }
  }

  get paths(): string[] {
    return [...this.entries.keys()];
  }

  /** The path of the file with this name, in any folder and any case. */
  find(name: string): string | undefined {
    const ending = `/${name.toLowerCase()}`;
    return [...this.entries.keys()].find((path) => `/${path.toLowerCase()}`.endsWith(ending));
  }

  read(path: string): Promise<Buffer> {
    return buffer(this.stream(path, TABLE_LIMITS.fileMebibytes));
  }

  async *stream(path: string, mebibytes: number): AsyncGenerator<Buffer> {
    const entry = this.entries.get(path);
    if (!entry) throw damaged(`${path} is missing`);
    // The stream fails as soon as it gives more than the size declared.
    if (entry.uncompressedSize > mebibytes * MEBIBYTE) throw tooMany(mebibytes, 'MiB unpacked');
    try {
      yield* await this.zip.openReadStreamPromise(entry);
    } catch (error) {
      throw damaged(error);
    }
  }
}
