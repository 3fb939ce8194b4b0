import { message } from '@catraca/connector-kit';
import { isAccessKey } from '@catraca/connector-kit/fiscal';
import { readForFiling, type FetchedFile } from '../archive/filing.js';
import { refuse, UnreadableFile } from '../fiscal/xml.js';

export type Recognised = Omit<FetchedFile, 'roles'>;

/** A crash or a bad copy leaves a run of zeros, which XML's own rules may not notice. */
function hasHole(bytes: Buffer): boolean {
  const start = bytes.indexOf(Buffer.alloc(4));
  return start >= 0 && bytes.subarray(start).some(Boolean);
}

function read(bytes: Buffer): Recognised | undefined {
  const file = readForFiling(bytes);
  if (file.kind === 'nfce' || (file.isEvent && !file.cancelled)) return undefined;
  if (hasHole(bytes)) refuse(message('sieg_has_hole', 'A part of it was lost'));
  if (!isAccessKey(file.accessKey)) refuse(message('xml_bad_key', 'Its access key is malformed'));
  if (!file.protocolStatus) {
    refuse(message('sieg_no_protocol', "It lacks the tax authority's protocol"));
  }
  return file;
}

/**
 * An NF-e, a CT-e or a valid cancellation, or undefined for a file of another kind. Throws
 * `UnreadableFile` for one that seems meant as one of those, and cannot stand in for SIEG's copy.
 */
export function recognise(bytes: Buffer, path: string): Recognised | undefined {
  try {
    return read(bytes);
  } catch (error) {
    if (!(error instanceof UnreadableFile)) throw error;
    const seemsMeant = /\.(xml|zip)$/i.test(path) || bytes.includes('portalfiscal');
    if (error.said.code === 'xml_not_fiscal' || !seemsMeant) return undefined;
    throw error;
  }
}
