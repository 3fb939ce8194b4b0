export type { ImportResult } from '@catraca/api-client';
export type { Assignment } from './headings.js';
// For src/sync, whose calls are not typed yet.
export type Place = { sheet?: string; row: number };
