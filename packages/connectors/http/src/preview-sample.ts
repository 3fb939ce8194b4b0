import {
  canonicalJson,
  message,
  naturalId,
  scalarText,
  toMessage,
  valueAt,
  type Doubt,
  type NewRecord,
  type Rejection,
  type Rows,
} from '@catraca/connector-kit';
import type { Stream } from './settings.js';
import { quotedKey } from './streams.js';

const RECORDS_SHOWN = 5;
const RECORDS_COMPARED = 5000;
const MAX_SHOWN_LENGTH = 20_000;

/** What a preview keeps of a stream's rows. */
export class Sample {
  readonly records: NewRecord[] = [];
  private readonly contents = new Map<string, string>();
  private rejection: Rejection | undefined;
  private sharedKey: string | undefined;
  private hasWatermarkField = false;

  constructor(private readonly stream: Stream) {}

  add({ records = [], rejected = [] }: Rows): void {
    this.rejection ??= rejected[0];
    for (const { kind, key, data } of records) {
      if (this.contents.size === RECORDS_COMPARED) return;
      try {
        this.note({ kind, key, data }, canonicalJson(data));
      } catch (error) {
        if (!(error instanceof RangeError)) throw error;
        this.rejection ??= { label: `${kind} ${key}`, cause: error.message };
      }
    }
  }

  get shown(): NewRecord[] {
    return this.records.map((it) =>
      canonicalJson(it.data).length > MAX_SHOWN_LENGTH ? { ...it, data: null } : it,
    );
  }

  *doubts(): Generator<Doubt> {
    const { rejection, sharedKey: key, stream } = this;
    if (rejection) {
      const [label, cause] = [rejection.label, toMessage(rejection.cause)];
      const text = `Not every item can be used. ${label}: ${cause.text}`;
      yield { reason: 'rejected', message: message('item_unusable', text, { label, cause }) };
    }
    if (key !== undefined) {
      const paths = quotedKey(stream);
      const text = `Different items have the key "${key}" at ${paths.join(' and ')}`;
      yield {
        reason: 'shared_key',
        message: message('key_shared', text, { key, paths }),
        where: key,
      };
    }
    if (stream.watermark && this.records.length > 0 && !this.hasWatermarkField) {
      const where = stream.watermark.field;
      const text = `No item has "${where}", so every run would read everything`;
      yield { reason: 'no_watermark', message: message('no_watermark', text, { where }), where };
    }
  }

  private note(record: NewRecord, json: string): void {
    const { key, data } = record;
    const [before, content] = [this.contents.get(key), naturalId(json)];
    if (before === undefined && this.records.length < RECORDS_SHOWN) this.records.push(record);
    if (before !== undefined && before !== content) this.sharedKey ??= key;
    this.contents.set(key, content);
    const field = this.stream.watermark?.field ?? '';
    this.hasWatermarkField ||= scalarText(valueAt(data, field)) !== undefined;
  }
}
