import {
  canonicalJson,
  naturalId,
  scalarText,
  textOf,
  valueAt,
  type Doubt,
  type NewRecord,
  type Rejection,
  type Rows,
} from '@catraca/connector-kit';
import type { Stream } from './settings.js';
import { describeKey } from './streams.js';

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
    const { rejection, sharedKey, stream } = this;
    if (rejection) {
      const message = `Not every item can be used. ${rejection.label}: ${textOf(rejection.cause)}`;
      yield { reason: 'rejected', message };
    }
    if (sharedKey !== undefined) {
      const message = `Different items have the key "${sharedKey}" at ${describeKey(stream)}`;
      yield { reason: 'shared_key', message, where: sharedKey };
    }
    if (stream.watermark && this.records.length > 0 && !this.hasWatermarkField) {
      const where = stream.watermark.field;
      const message = `No item has "${where}", so every run would read everything`;
      yield { reason: 'no_watermark', message, where };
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
