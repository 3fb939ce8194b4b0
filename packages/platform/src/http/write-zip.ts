import { Readable } from 'node:stream';
import { finished } from 'node:stream/promises';
import { ZipFile } from 'yazl';

export interface ZipEntry {
  path: string;
  content: Buffer | string | AsyncIterable<string>;
}

/** Streams a ZIP file, and asks for each entry only when the one before it has been read. */
export function writeZip(entries: AsyncIterable<ZipEntry>): Readable {
  const zip = new ZipFile();
  const output = zip.outputStream as Readable;
  let current: Readable | undefined;
  output.once('close', () => current?.destroy());

  async function write(): Promise<void> {
    for await (const { path, content } of entries) {
      if (output.destroyed) return;
      current = Readable.from(content, { objectMode: false });
      zip.addReadStream(current, path);
      await finished(current);
    }
    zip.end();
  }

  // A failure cuts the download short, so that a part is never a sound file.
  const fail = (error: Error): void => void output.destroy(error);
  zip.on('error', fail);
  write().catch(fail);
  return output;
}
