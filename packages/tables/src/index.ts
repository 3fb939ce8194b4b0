export { Archive, isArchive } from './archive.js';
export type { TableLayout } from '@catraca/platform/basics';
export { TABLE_LIMITS } from './limits.js';
export { openTable, readTable, type Table } from './read-table.js';
export type { AssignedColumns, TableRow, TableShape } from './shape.js';
export { TableError } from './table-error.js';

/** Loaded on demand, because the detector of encodings is large. */
export const loadTextDecoder = async (): Promise<(bytes: Uint8Array) => string> =>
  (await import('./text.js')).decodeText;
