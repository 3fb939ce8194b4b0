import { createConnection } from 'mysql2/promise';
import type { RecordState } from '../history.js';

const COLUMNS =
  '_id AS id, _account AS account, _key AS `key`, _data AS `json`, _version AS version, ' +
  '_deleted_at IS NOT NULL AS isDeleted';

/** The rows that the connections have written to the user's own database. */
export async function readDestination(url: string, connections: string[]): Promise<RecordState[]> {
  const database = await createConnection(url);
  try {
    const tables = connections.map(async (connection) => {
      const [made] = await database.query('SHOW TABLES LIKE ?', [`${connection}_item`]);
      if ((made as unknown[]).length === 0) return [];
      const [rows] = await database.query(`SELECT ${COLUMNS} FROM ${connection}_item`);
      return (rows as (Omit<RecordState, 'isDeleted'> & { isDeleted: number })[]).map((row) => ({
        ...row,
        connection,
        isDeleted: row.isDeleted === 1,
      }));
    });
    return (await Promise.all(tables)).flat();
  } finally {
    await database.end();
  }
}
