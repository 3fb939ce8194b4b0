import type { Capacity, FoundTables, Shape } from '../databases/user-database.js';
import { freeName, plainName, SYSTEM_COLUMNS } from './names.js';
import { shapeOf, storableText, widest } from './values.js';

const MAX_FIELD_LENGTH = 1000;

export interface Column extends Shape {
  field: string;
  name: string;
}

/** Where the records of one kind go. Names never change once they are given, and types only widen. */
export interface Table {
  kind: string;
  name: string;
  columns: Column[];
  /** Tells a table that somebody emptied from one that was always empty. */
  hasRows: boolean;
  /** Some fields got no column. */
  isFull?: true;
  /** Some text had a character that the database cannot hold. */
  hasReplacedText?: true;
}

/** What the layout depends on in a record. */
export interface Content {
  key: string;
  /** The top-level ones. */
  fields: Record<string, unknown>;
}

export function newTable(kind: string, prefix: string, tables: Table[], found: FoundTables): Table {
  const taken = new Set([...found.keys(), ...tables.map(({ name }) => name)]);
  const name = freeName(`${prefix}_${plainName(kind, 'kind')}`, taken);
  return { kind, name, columns: [], hasRows: false };
}

/** A field that is already a column's name keeps it: of "ID" and "id", the second gets `id`. */
function plainOnesFirst(fields: string[]): string[] {
  const isPlain = (field: string): number => Number(plainName(field, 'field') === field);
  return fields.toSorted((a, b) => isPlain(b) - isPlain(a));
}

/** The table with the columns that these records need. A field gets one with its first value. */
export function widened(
  table: Table,
  records: Content[],
  found: FoundTables,
  capacity: Capacity,
): Table {
  const next = { ...table };
  const shapes = new Map<string, Shape>(table.columns.map((it) => [it.field, it]));
  const isAltered = (text: unknown): boolean =>
    typeof text === 'string' && storableText(text, capacity) !== text;
  for (const { key, fields } of records) {
    if (isAltered(key)) next.hasReplacedText = true;
    for (const [field, value] of Object.entries(fields)) {
      if (value === null) continue;
      const known = shapes.get(field);
      if (!known && (shapes.size >= capacity.columns || field.length > MAX_FIELD_LENGTH)) {
        next.isFull = true;
        continue;
      }
      if (isAltered(value)) next.hasReplacedText = true;
      if (known?.type === 'text') continue;
      const shape = shapeOf(value, capacity);
      shapes.set(field, known ? widest(known, shape) : shape);
    }
  }

  const names = new Map(table.columns.map(({ field, name }) => [field, name]));
  const inDatabase = found.get(table.name)?.columns.keys() ?? [];
  const taken = new Set([...SYSTEM_COLUMNS, ...inDatabase, ...names.values()]);
  for (const field of plainOnesFirst([...shapes.keys()].filter((it) => !names.has(it)))) {
    const name = freeName(plainName(field, 'field'), taken);
    names.set(field, name);
    taken.add(name);
  }
  next.columns = [...shapes].map(([field, { type, scale }]) => {
    return { field, name: names.get(field) as string, type, scale };
  });
  return next;
}

/** A database spells what it converts in its own way: true as "1", a time in another zone. */
export function turnedToText(before: Table, after: Table): boolean {
  return before.columns.some((it, at) => it.type !== 'text' && after.columns[at]?.type === 'text');
}
