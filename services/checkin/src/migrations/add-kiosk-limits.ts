import { addingColumn } from '@catraca/platform';

const methods = { column: 'methods', type: 'VARCHAR(255)' };

export const AddKioskLimits = [
  addingColumn('AddTokenMethods1798737500401', { table: 'tokens', ...methods }),
  addingColumn('AddSignInLinkMethods1798737500402', { table: 'sign_in_links', ...methods }),
  addingColumn('AddRefusalGuess1798737500403', {
    table: 'refusals',
    column: 'guess',
    type: 'VARCHAR(16)',
  }),
];
