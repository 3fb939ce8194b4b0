import { send } from '../api/client.js';
import { xmlsOf } from '../api/replies.js';
import { PAGE_SIZE } from '../api/routes.js';
import { storeFetched, readFetched } from '../archive/filing.js';
import { page } from './documents.js';

jest.mock('../api/client.js');
jest.mock('../api/replies.js');
jest.mock('../archive/filing.js');

test('full pages that go on far past the count are a failure, not an end', async () => {
  xmlsOf.mockResolvedValue(Array(PAGE_SIZE).fill(Buffer.from('<xml/>')));
  readFetched.mockReturnValue({ fetched: [], rejected: [] });
  storeFetched.mockResolvedValue({});
  const scope = { taxId: '11222333000181', month: '2026-03' };
  const task = { scope, settings: { api: 'v1' }, job: { id: 'job' } };

  async function readOn(cursor) {
    const { next } = await page(task, cursor);
    if (next.length > 0) await readOn(next[0].params);
  }
  await expect(
    readOn({ type: 'NFe', role: 'issuer', expected: 25, skip: 0 }),
  ).rejects.toMatchObject({
    outcome: { kind: 'fail', cause: 'SIEG counts 25 documents, and still has pages after 550' },
  });
  expect(send).toHaveBeenCalledTimes(11);
});
