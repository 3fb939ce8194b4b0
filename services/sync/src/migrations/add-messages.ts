import { addingColumn } from '@catraca/platform';

export const ADD_MESSAGES = [
  { table: 'tasks', column: 'said', type: 'MEDIUMTEXT' },
  { table: 'connections', column: 'pauseMessage', type: 'MEDIUMTEXT' },
].map((it, index) => addingColumn(`AddMessages${1798749700000 + index}`, it));
