export { Archive, isArchive } from './archive.js';
export type { TableShape } from './header.js';
export { TABLE_LIMITS } from './limits.js';
export { readTable, type TableRow } from './read-table.js';
export { TableError } from './table-error.js';
