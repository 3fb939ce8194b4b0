import { addingColumn, migration } from '@catraca/platform';
import { markupOf } from '../documents/readers/markup.js';

const NAME = 'AddUnreadParts1798735454382';
const STEPS = Object.entries({ unreadParts: 'MEDIUMTEXT', textSha256: 'VARCHAR(64)' }).map(
  ([column, type]) => addingColumn(NAME, { table: 'documents', column, type }),
);
/** What UTF-16BE became, and UTF-8 in a file that also held another encoding. */
const GARBLED = /[\ufffd\ufffe]|[ÂÃ][\xa0-\xbf]/;

/**
 * Earlier releases noted nothing of what they missed, which a null stands for. Only of plain text
 * can it be told from what they stored that it was read whole.
 */
export const AddUnreadParts = migration(NAME, async (runner) => {
  for (const Step of STEPS) await new Step().up(runner);

  const documents = (await runner.query(
    "SELECT id, name FROM sync_documents WHERE format = 'text' AND unreadParts IS NULL",
  )) as { id: string; name: string }[];
  for (const { id, name } of documents) {
    const passages = (await runner.query(
      'SELECT text FROM sync_passages WHERE id BETWEEN ? AND ? ORDER BY id',
      [`${id}:000000`, `${id}:999999`],
    )) as { text: string }[];
    const text = passages.map((passage) => passage.text).join('');
    if (GARBLED.test(text) || markupOf(name, text)) continue;
    await runner.query("UPDATE sync_documents SET unreadParts = '[]' WHERE id = ?", [id]);
  }
});
