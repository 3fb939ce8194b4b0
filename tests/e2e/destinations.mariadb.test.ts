import { startMariaDb } from '@catraca/local-servers';
import { settings } from './destinations/settings.suite.js';
import { pathOf } from './destinations/support.js';
import { tables } from './destinations/tables.suite.js';
import { values } from './destinations/values.suite.js';
import { useCatraca } from './support/deployment.js';

let mariadb;
beforeAll(async () => (mariadb = await startMariaDb()));
afterAll(() => mariadb.dispose());
const catraca = useCatraca();

describe('values', () => values(catraca, () => mariadb.address));
describe('tables', () => tables(catraca, () => mariadb.address));
describe('settings', () => settings(catraca, () => mariadb));

test('a PostgreSQL address that leads to MariaDB is refused, and the server lives on', async () => {
  const url = mariadb.address.replace('mysql', 'postgres');
  const { body } = await catraca.api.send('PUT', pathOf('away'), { url });
  expect(body).toMatchObject({ status: 422, code: 'destination_unreachable' });
  expect((await catraca.api.read(pathOf('away'))).state).toBe('in_step');
});
