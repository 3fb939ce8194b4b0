import { naturalId } from '@catraca/connector-kit';
import { migration } from '@catraca/platform';

type Row = Record<'id' | 'input' | 'output' | 'holds' | 'updatedAt', string> & {
  stoppedAtCap: string | null;
};

/** What each Bedrock job has spent becomes an entry of the job's state. */
export const MoveSpending = migration('MoveSpending1798749400000', async (runner) => {
  // Renamed first, so that a replica of the last release cannot spend what the copy would miss.
  if (await runner.hasTable('sync_model_spending')) {
    await runner.query('ALTER TABLE sync_model_spending RENAME TO sync_moving_spending');
  }
  if (!(await runner.hasTable('sync_moving_spending'))) return;

  // A run that was killed may have copied some.
  await runner.query(
    "DELETE FROM sync_state WHERE connector = 'bedrock' AND collection = 'spending'",
  );
  const rows = (await runner.query(
    'SELECT * FROM sync_moving_spending WHERE id IN (SELECT id FROM sync_jobs)',
  )) as Row[];
  for (const { id, input, output, holds, stoppedAtCap, updatedAt } of rows) {
    const value = JSON.stringify({
      input: Number(input),
      output: Number(output),
      holds: JSON.parse(holds) as unknown,
      stoppedAtCap: stoppedAtCap === null ? null : Number(stoppedAtCap),
    });
    await runner.query(
      'INSERT INTO sync_state (id, connector, collection, scope, ownerId, name, value, updatedAt, heldUntil) ' +
        "VALUES (?, 'bedrock', 'spending', 'job', ?, 'tokens', ?, ?, 0)",
      [naturalId('bedrock', 'spending', id, 'tokens'), id, value, updatedAt],
    );
  }
  await runner.query('DROP TABLE sync_moving_spending');
});
