import { accounts, provider } from '../support/provider.js';

const pageOf = ({ query: { page = '1' } }) => ({
  items: accounts(3, `p${page}-`),
  meta: { next: Number(page) + 1, total: 30 },
});
const paged = { items: 'items', paging: { kind: 'cursor', param: 'page', next: 'meta.next' } };

export function previews(catraca) {
  const { api } = catraca;
  const preview = (draft) => api.ok('POST', '/connections/preview', draft);

  test('it shows the first records and the paging, and stores nothing', async () => {
    const source = await provider(pageOf);
    const ids = async () => [
      (await api.all('/connections', 100)).map(({ name }) => name),
      (await api.all('/jobs', 100)).map(({ id }) => id),
    ];
    const before = await ids();
    const shown = await preview(source.connection({ name: 'previewed', settings: paged }));
    expect(shown).toMatchObject({
      paging: [{ kind: 'cursor', pages: [3, 3], total: 30, hasNextPage: true }],
      doubts: [],
    });
    expect(shown.records[0]).toEqual({ kind: 'item', key: 'p1-0', data: { id: 'p1-0' } });
    expect(source.calls).toHaveLength(2);
    expect(await ids()).toEqual(before);

    await api.connect(source.connection({ name: 'previewed', settings: paged }));
    expect(await api.lines('/connections/previewed/records')).toEqual([]);
  });

  test.concurrent(
    'it warns of a list with no paging, and quotes a refusal without the secret',
    async () => {
      const source = await provider((call, response) => {
        if (!call.headers.authorization) return pageOf(call);
        response.writeHead(403).end('{"message":"dummy-token-1 lacks a scope"}');
      });
      expect(
        (await preview(source.connection({ settings: { items: 'items' } }))).doubts,
      ).toMatchObject([{ reason: 'unread', code: 'rows_unread', where: 'meta.next' }]);
      const { doubts } = await preview(source.connection({ secrets: { token: 'dummy-token-1' } }));
      expect(doubts).toMatchObject([{ explanation: expect.stringContaining('lacks a scope') }]);
      expect(JSON.stringify(doubts)).not.toContain('dummy-token-1');
    },
  );

  test.concurrent('a connector that has no preview is refused by name', async () => {
    const { body } = await api.post('/connections/preview', {
      connector: 'oneroster',
      settings: {},
    });
    expect(body).toMatchObject({
      status: 400,
      errors: [{ field: 'connector', code: 'no_preview' }],
    });
  });

  test.concurrent('previews and jobs spend one quota', async () => {
    const source = await provider(() => accounts(3));
    const draft = source.connection({ limits: [{ kind: 'rolling', limit: 2, window: '1h' }] });
    expect((await preview(draft)).records).toHaveLength(3);
    const name = await api.connect(draft);
    expect((await api.runJob(name)).status).toBe('completed');

    expect(await preview(draft)).toMatchObject({ records: [], doubts: [{ reason: 'quota' }] });
    expect(await preview({ ...draft, limits: [] })).toMatchObject({
      doubts: [{ reason: 'quota' }],
    });
    expect(source.calls).toHaveLength(2);
  });
}
