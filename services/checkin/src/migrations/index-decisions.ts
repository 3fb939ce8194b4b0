import { addingIndex } from '@catraca/platform';

export const IndexDecisions = addingIndex('IndexDecisions1798753000000', {
  table: 'students',
  columns: ['decidedAt'],
});
