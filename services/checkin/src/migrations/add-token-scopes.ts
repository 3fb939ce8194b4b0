import { addingColumn } from '@catraca/platform';

const COLUMNS = {
  buildings: 'TEXT',
  connections: 'TEXT',
  httpMethods: 'TEXT',
  sharePercent: 'INT',
};

export const AddTokenScopes = ['tokens', 'sign_in_links']
  .flatMap((table) => Object.entries(COLUMNS).map(([column, type]) => ({ table, column, type })))
  .map((column, index) => addingColumn(`AddTokenScope${1798760000000 + index}`, column));
