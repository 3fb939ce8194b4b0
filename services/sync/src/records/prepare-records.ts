import { hash } from 'node:crypto';
import { MIB } from '@catraca/platform';
import type { Done, NewRecord } from '../connectors/outcome.js';
import { canonicalJson } from './exact-json.js';

const MAX_RECORD_BYTES = 4 * MIB;
const MAX_KEY_LENGTH = 255;

export interface PreparedRecord extends NewRecord {
  account: string;
  json: string;
  hash: string;
}

export type PreparedDone = Omit<Done, 'records'> & { records: PreparedRecord[] };

function prepare({ kind, key, data, summary }: NewRecord, account: string): PreparedRecord {
  if (key === '' || key.length > MAX_KEY_LENGTH || !key.isWellFormed()) {
    throw new RangeError(`Its key is not text of 1 to ${MAX_KEY_LENGTH} characters`);
  }
  const json = canonicalJson(data);
  if (Buffer.byteLength(json) > MAX_RECORD_BYTES) throw new RangeError('It is larger than 4 MiB');
  return { kind, key, data, summary, account, json, hash: hash('sha256', json, 'base64url') };
}

/** Does the work that needs no lock. A record past a limit is rejected, and its page still counts. */
export function prepareRecords(outcome: Done, account: string): PreparedDone {
  const rejected = [...(outcome.rejected ?? [])];
  const records = (outcome.records ?? []).flatMap((record) => {
    try {
      return [prepare(record, account)];
    } catch (error) {
      if (!(error instanceof RangeError)) throw error;
      rejected.push({ label: `${record.kind} ${record.key}`, cause: error.message });
      return [];
    }
  });
  return { ...outcome, records, rejected };
}
