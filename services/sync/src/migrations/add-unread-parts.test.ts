import Sqlite from 'libsql';
import { AddUnreadParts } from './add-unread-parts.js';

test('of what earlier releases stored, only clean plain text counts as read whole', async () => {
  const sqlite = new Sqlite(':memory:');
  const query = async (sql, values = []) =>
    sql.startsWith('SELECT') ? sqlite.prepare(sql).all(values) : sqlite.prepare(sql).run(values);
  const hasColumn = async (table, column) =>
    (await query('SELECT 1 FROM pragma_table_info(?) WHERE name = ?', [table, column])).length > 0;
  const runner = { query, hasColumn, dataSource: { options: { entityPrefix: 'sync_' } } };
  sqlite.exec(
    'CREATE TABLE sync_documents (id, name, format); CREATE TABLE sync_passages (id, text)',
  );
  for (const [name, format, ...passages] of [
    ['clean.txt', 'text', 'SÃO PAULO. ', 'Ação.'],
    ['mixed.txt', 'text', 'Ação. ', 'AÃ§Ã£o.'],
    ['big-endian.txt', 'text', '\ufffe䄀'],
    ['rich.doc', 'text', '{\\rtf1 Multa}'],
    ['contract.docx', 'docx', 'Multa'],
    ['contract.pdf', 'pdf', 'Multa'],
  ]) {
    await query('INSERT INTO sync_documents VALUES (?, ?, ?)', [name, name, format]);
    for (const [index, text] of passages.entries()) {
      await query('INSERT INTO sync_passages VALUES (?, ?)', [`${name}:00000${index}`, text]);
    }
  }

  // The second run stands for one after a kill.
  await new AddUnreadParts().up(runner);
  await new AddUnreadParts().up(runner);
  const whole = await query(
    'SELECT name, unreadParts FROM sync_documents WHERE unreadParts NOT NULL',
  );
  expect(whole).toEqual([{ name: 'clean.txt', unreadParts: '[]' }]);
});
