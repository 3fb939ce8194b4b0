import { buffer } from 'node:stream/consumers';
import { crc32 } from 'node:zlib';

import type { Entry, ZipFile } from 'yauzl';
import { message } from '@catraca/platform/basics';

import { MEBIBYTE, TABLE_LIMITS } from './limits.js';
import { TableError, tooMany, unreadable } from './table-error.js';

const FILE = 'PK\x03\x04';
const LISTED_FILE = 'PK\x01\x02';

const signatureAt = (bytes: Buffer, at: number): string => bytes.toString('latin1', at, at + 4);

export function isArchive(bytes: Buffer): boolean {
  return signatureAt(bytes, 0) === FILE;
}

/** Some programs write a name's slashes or accents differently in its two places. */
function isSameName(one: Buffer, other: Buffer): boolean {
  const plain = (name: Buffer): string => name.toString('latin1').replace(/[^\w.]/g, '');
  return plain(one) === plain(other);
}

function damaged(cause: unknown): TableError {
  const detail = cause instanceof Error ? cause.message : String(cause);
  const text = `The XLSX or ZIP file is damaged or encrypted: ${detail}`;
  return unreadable(message('zip_damaged', text, { detail }));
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
      for await (const entry of zip.eachEntry()) {
        // No checksum covers the list of files, and a file under a garbled name would go unread.
        const { fileName } = await zip.readLocalFileHeaderPromise(entry);
        if (!isSameName(fileName, entry.fileNameRaw)) throw new Error('a name in it is garbled');
        // Two files may have one name, and both must stay readable.
        let path = entry.fileName;
        while (entries.has(path)) path = `${entries.size}/${path}`;
        entries.set(path, entry);
      }
      if (signatureAt(bytes, Number(zip.readEntryCursor)) === LISTED_FILE) {
        throw new Error('it lists more files than it counts');
      }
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

  /** The size that the file claims to have when unpacked, past which reading it fails. */
  sizeOf(path: string): number {
    return this.entries.get(path)?.uncompressedSize ?? 0;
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
      let checksum = 0;
      for await (const chunk of await this.zip.openReadStreamPromise(entry)) {
        checksum = crc32(chunk as Buffer, checksum);
        yield chunk as Buffer;
      }
      if (checksum !== entry.crc32) throw new Error('a file in it does not match its checksum');
    } catch (error) {
      throw damaged(error);
    }
  }
}
