import { eventually } from '../support/eventually.js';
import { isPostgres, logIn, mirror, sql } from './support.js';

const COUNT = 1500;
const NOTE_WRITE = 'INSERT INTO writes VALUES (NEW._key)';

const POSTGRES = {
  trigger: [
    `CREATE FUNCTION note() RETURNS trigger LANGUAGE plpgsql AS $$BEGIN ${NOTE_WRITE}; RETURN NEW; END$$`,
    'CREATE TRIGGER note AFTER UPDATE ON killed_orders FOR EACH ROW EXECUTE FUNCTION note()',
  ],
  waiting: "SELECT 1 FROM pg_stat_activity WHERE wait_event = 'transactionid'",
};
const MYSQL = {
  trigger: [`CREATE TRIGGER note BEFORE UPDATE ON killed_orders FOR EACH ROW ${NOTE_WRITE}`],
  waiting:
    "SELECT 1 FROM information_schema.processlist WHERE db = DATABASE() AND time > 0 AND info LIKE 'INSERT INTO `killed_orders%'",
};

export function kills(catraca, urlOf) {
  test('a kill in the middle of a batch loses no change, and writes none twice', async () => {
    const url = urlOf();
    const { trigger, waiting } = isPostgres(url) ? POSTGRES : MYSQL;
    const items = (round) => Array.from({ length: COUNT }, (_, id) => ({ id, round }));
    const shop = await mirror(catraca, url, 'killed');
    await shop.pull(items(1));
    await sql(url, 'CREATE TABLE writes (written text)', ...trigger);

    // The batch stops at the last row, when it has written those before it.
    const user = await logIn(url);
    try {
      await user.sql('BEGIN');
      await user.sql(`SELECT 1 FROM killed_orders WHERE _key = '${COUNT - 1}' FOR UPDATE`);
      await shop.fetch(items(2));
      await eventually(async () => expect(await sql(url, waiting)).not.toEqual([]));
      await Promise.all(catraca.of('sync').map((it) => it.kill()));
    } finally {
      await user.end();
    }
    expect((await sql(url, 'SELECT * FROM writes')).length).toBeLessThan(COUNT);

    await catraca.startAll();
    await shop.inStep();
    expect(await shop.rows('round')).toEqual(items().map(() => ({ round: '2' })));
    const counts = 'SELECT COUNT(*) AS total, COUNT(DISTINCT written) AS different FROM writes';
    expect(await sql(url, counts)).toEqual([{ total: `${COUNT}`, different: `${COUNT}` }]);
  });
}
