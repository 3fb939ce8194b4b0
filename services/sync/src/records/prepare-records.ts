import { hash } from 'node:crypto';
import { canonicalJson, type Done, type NewRecord, type Rejection } from '@catraca/connector-kit';
import { complaint, message, MIB } from '@catraca/platform';

const MAX_RECORD_BYTES = 4 * MIB;
const MAX_KEY_LENGTH = 255;
const TOO_LARGE = complaint('record_too_large', 'It is larger than 4 MiB');
const BAD_KEY = complaint('bad_record_key', 'Its key is not text of 1 to 255 characters');

export interface Reading {
  account: string;
  /** When the call that brought the record was sent. */
  readAt: number;
}

export interface PreparedRecord extends NewRecord, Reading {
  json: string;
  hash: string;
  isListed: boolean;
}

export type PreparedDone = Omit<Done, 'records'> & {
  records: PreparedRecord[];
  rejected: Rejection[];
};

export const sharedKey = ({ kind, key }: NewRecord): Rejection => ({
  label: `${kind} ${key}`,
  cause: message(
    'shared_key',
    'Different rows have this key, so only one of them is stored. Choose a key that is unique',
  ),
});

function prepare(record: NewRecord, reading: Reading, isListed: boolean): PreparedRecord {
  const { kind, key, data, summary, wasJustEdited } = record;
  if (key === '' || key.length > MAX_KEY_LENGTH || !key.isWellFormed()) {
    throw new RangeError(BAD_KEY);
  }
  const json = canonicalJson(data);
  if (Buffer.byteLength(json) > MAX_RECORD_BYTES) throw new RangeError(TOO_LARGE);
  const { account, readAt } = reading;
  const digest = hash('sha256', json, 'base64url');
  return { kind, key, data, summary, wasJustEdited, account, readAt, isListed, json, hash: digest };
}

/** Two different rows with one key in the same reply cannot be an edit, so the key is not unique. */
export function sharedKeysIn(records: PreparedRecord[]): Rejection[] {
  const hashes = new Map<string, string>();
  return records.flatMap((record) => {
    if (!record.isListed) return [];
    const name = `${record.kind} ${record.key}`;
    const earlier = hashes.get(name) ?? record.hash;
    hashes.set(name, record.hash);
    return earlier === record.hash ? [] : [sharedKey(record)];
  });
}

/** Does the work that needs no lock. A record past a limit is rejected, and its page still counts. */
export function prepareRecords(outcome: Done, reading: Reading): PreparedDone {
  const rejected = [...(outcome.rejected ?? [])];
  const records = (outcome.records ?? []).flatMap((record) => {
    try {
      return [prepare(record, reading, outcome.list !== undefined)];
    } catch (error) {
      if (!(error instanceof RangeError)) throw error;
      rejected.push({ label: `${record.kind} ${record.key}`, cause: error.message });
      return [];
    }
  });
  return Object.assign({}, outcome, { records, rejected });
}
