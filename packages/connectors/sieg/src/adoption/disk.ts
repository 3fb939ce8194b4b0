import { isUtf8 } from 'node:buffer';
import { hash } from 'node:crypto';
import { open, readdir, realpath } from 'node:fs/promises';
import { join, sep } from 'node:path';
import { ifAbsent, message, MIB, systemError, type Message } from '@catraca/connector-kit';
import { refuse, UnreadableFile } from '../fiscal/xml.js';
import { isZip, xmlsInZip } from '../fiscal/zip.js';
import type { Settings } from '../settings.js';
import type { Whereabouts } from './found.js';

const MAX_FILE_BYTES = 64 * MIB;
const HEAD_BYTES = 256;
/** After any byte-order mark, in UTF-8 or UTF-16. */
const MARKUP = /^[\xef\xbb\xbf\xfe\xff\0\s]*</;
/** These are ZIPs of XML too. */
const OFFICE_FILE = /\.(xls[xm]|docx|od[st])$/i;

// Old Windows programs leave names that are not UTF-8. Their high bytes are kept as private characters.
const PRIVATE = 0xf700;
const HIGH_BYTE = /[\uf780-\uf7ff]/g;
const byteOf = (char: string): string => String.fromCharCode(char.charCodeAt(0) - PRIVATE);

function nameOf(bytes: Buffer): string {
  if (isUtf8(bytes)) return bytes.toString();
  return String.fromCharCode(...[...bytes].map((it) => (it < 0x80 ? it : PRIVATE + it)));
}

function onDisk(path: string): Buffer {
  const inBytes = (text: string): string => Buffer.from(text).toString('latin1');
  const latin1 = path.replace(/[^\uf780-\uf7ff]+/g, inBytes).replace(HIGH_BYTE, byteOf);
  return Buffer.from(latin1, 'latin1');
}

export const shownPath = (path: string): string => path.replace(HIGH_BYTE, byteOf);

const realPath = async (path: string): Promise<string> =>
  nameOf(await realpath(onDisk(path), 'buffer'));

/** Why a file or a folder could not be read. Any other error is thrown again. */
export function whyUnread(error: unknown): Message {
  if (error instanceof UnreadableFile) return error.said;
  if (!(error as NodeJS.ErrnoException).syscall) throw error;
  const why = systemError(error);
  return message('sieg_unread', `It cannot be read (${why.text})`, { why });
}

/** Reads inside the folders that the connection's administrator named, and follows no link out of them. */
export class ArchiveReader {
  private roots: Promise<(string | undefined)[]> | undefined;
  private last: { path: string; bySha256: Map<string, Buffer> } | undefined;

  constructor(private readonly settings: Settings) {}

  /** The names in a folder. `links` also has whatever else is neither a file nor a folder. */
  async list(folder: string): Promise<Record<'folders' | 'files' | 'links', string[]>> {
    const options = { withFileTypes: true, encoding: 'buffer' } as const;
    const entries = await readdir(await this.allowed(folder), options);
    const names = (are: (entry: (typeof entries)[number]) => boolean): string[] =>
      entries
        .filter(are)
        .map(({ name }) => nameOf(name))
        .sort();
    return {
      folders: names((it) => it.isDirectory()),
      files: names((it) => it.isFile()),
      links: names((it) => !it.isDirectory() && !it.isFile()),
    };
  }

  /** The file itself if it looks like XML or is named so, the XMLs of a ZIP, or else nothing. */
  async xmlsIn(path: string): Promise<Buffer[]> {
    if (OFFICE_FILE.test(path)) return [];
    const file = await open(await this.allowed(path));
    try {
      const { buffer: head } = await file.read(Buffer.alloc(HEAD_BYTES), 0, HEAD_BYTES, 0);
      if (!isZip(head) && !MARKUP.test(head.toString('latin1')) && !/\.xml$/i.test(path)) return [];
      if ((await file.stat()).size > MAX_FILE_BYTES) {
        refuse(message('sieg_file_too_large', 'It is larger than 64 MiB'));
      }
      const bytes = await file.readFile();
      return isZip(head) ? await xmlsInZip(bytes) : [bytes];
    } finally {
      await file.close();
    }
  }

  /** Undefined if the file has gone or changed. */
  async read({ path, sha256 }: Whereabouts): Promise<Buffer | undefined> {
    if (this.last?.path !== path) {
      const xmls = await this.xmlsIn(path).catch((error: unknown) => whyUnread(error) && []);
      this.last = { path, bySha256: new Map(xmls.map((xml) => [hash('sha256', xml), xml])) };
    }
    return this.last.bySha256.get(sha256);
  }

  private async allowed(path: string): Promise<Buffer> {
    const { archiveDir, oldArchiveDir = archiveDir } = this.settings;
    const named = [archiveDir, oldArchiveDir];
    this.roots ??= Promise.all(named.map((it) => realPath(it).catch(ifAbsent(undefined))));
    const roots = await this.roots;
    const real = await realPath(path);
    if (!roots.some((root) => root && join(real, sep).startsWith(join(root, sep)))) {
      refuse(message('sieg_outside', "It is outside the connection's folders"));
    }
    return onDisk(real);
  }
}
