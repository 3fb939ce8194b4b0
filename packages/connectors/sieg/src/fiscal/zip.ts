import { buffer } from 'node:stream/consumers';
import { message, MIB } from '@catraca/connector-kit';
import { Archive, TableError } from '@catraca/connector-kit/tables';
import { MAX_XML_BYTES, refuse, UnreadableFile } from './xml.js';

const MAX_TOTAL_BYTES = 64 * MIB;

/** A ZIP with no entries starts differently. */
export const isZip = (bytes: Buffer): boolean =>
  ['504b0304', '504b0506'].includes(bytes.toString('hex', 0, 4));

async function readXmls(archive: Archive): Promise<Buffer[]> {
  const paths = archive.paths.filter((path) => /\.xml$/i.test(path));
  if (paths.length === 0 && archive.paths.length > 0) {
    refuse(message('zip_lacks_xml', 'The ZIP holds no XML file'));
  }
  const files: Buffer[] = [];
  let totalBytes = 0;
  for (const path of paths) {
    const file = await buffer(archive.stream(path, MAX_XML_BYTES / MIB));
    totalBytes += file.length;
    if (totalBytes > MAX_TOTAL_BYTES) {
      refuse(message('zip_too_large', 'The ZIP holds more than 64 MiB'));
    }
    files.push(file);
  }
  return files;
}

/** The XML files of a ZIP. Their names are never used. Throws `UnreadableFile`. */
export async function xmlsInZip(bytes: Buffer): Promise<Buffer[]> {
  try {
    return await readXmls(await Archive.open(bytes));
  } catch (error) {
    throw error instanceof TableError ? new UnreadableFile(error.said) : error;
  }
}
