import { addingColumn } from '@catraca/platform';

export const AddWithheld = ['tokens', 'sign_in_links'].map((table, index) =>
  addingColumn(`AddWithheld${1798769000001 + index}`, { table, column: 'withheld', type: 'TEXT' }),
);
