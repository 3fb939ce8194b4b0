import { addingColumn, migration, placeholders } from '@catraca/platform';
import type { QueryRunner } from 'typeorm';
import { cardKeyOf } from '../campus/students/card-key.js';

const NAME = 'AddCardKeys1798735076597';
const INDEX = 'checkin_students_cardKey_cardRank';
const PAGE_SIZE = 250;

// A letter may become three in upper case.
const COLUMNS = Object.entries({ cardKey: 'VARCHAR(384)', cardRank: 'INT NOT NULL DEFAULT 0' }).map(
  ([column, type]) => addingColumn(NAME, { table: 'students', column, type }),
);

async function fillKeys(runner: QueryRunner): Promise<void> {
  const holders = new Map<string, number>();
  for (let after: string | undefined = ''; after !== undefined;) {
    const page = (await runner.query(
      'SELECT id, card FROM checkin_students ' +
        `WHERE id > ? AND card IS NOT NULL ORDER BY id LIMIT ${PAGE_SIZE}`,
      [after],
    )) as { id: string; card: string }[];
    if (page.length === 0) return;
    const rows = page.map(({ id, card }) => {
      const key = cardKeyOf(card);
      const rank = holders.get(key) ?? 0;
      holders.set(key, rank + 1);
      return { id, key, rank };
    });
    const byId = `CASE id ${'WHEN ? THEN ? '.repeat(rows.length)}END`;
    await runner.query(
      `UPDATE checkin_students SET cardKey = ${byId}, cardRank = ${byId} ` +
        `WHERE id IN ${placeholders(rows.length)}`,
      [
        ...rows.flatMap(({ id, key }) => [id, key]),
        ...rows.flatMap(({ id, rank }) => [id, rank]),
        ...rows.map(({ id }) => id),
      ],
    );
    after = page.at(-1)?.id;
  }
}

/** Cards were compared as exact text, so several students may turn out to have one key. */
export const AddCardKeys = migration(NAME, async (runner) => {
  for (const Column of COLUMNS) await new Column().up(runner);
  // On MySQL a run may have been killed after its last step, before it could record that.
  const table = await runner.getTable('checkin_students');
  if (table?.indices.some(({ name }) => name === INDEX)) return;
  await fillKeys(runner);
  await runner.query(`CREATE UNIQUE INDEX ${INDEX} ON checkin_students (cardKey, cardRank)`);
});
