import { createApi } from './client.js';

const api = createApi({ url: 'http://127.0.0.1:1', token: () => 'dummy' });

/** Answers with `replies` in turn, and returns the list that the requests go into. */
function answerWith(...replies) {
  const requests = [];
  jest.spyOn(globalThis, 'fetch').mockImplementation(async (request) => {
    requests.push(request);
    return replies.shift();
  });
  return requests;
}
afterEach(() => jest.restoreAllMocks());

test('a name stays one segment of the path, and a file is sent as it is', async () => {
  const requests = answerWith(Response.json({}));
  const path = { project: 'a/b?c', name: '../{project} $&#' };
  await api.put('/projects/{project}/documents/{name}', { path, body: new Blob(['text']) });
  expect(new URL(requests[0].url).pathname).toBe(
    '/api/v1/projects/a%2Fb%3Fc/documents/..%2F%7Bproject%7D%20%24%26%23',
  );
  expect(requests[0].headers.get('content-type')).toBe('application/octet-stream');
  expect(await requests[0].text()).toBe('text');
});

test.each(['', '.', '..'])(
  'the name %j, which leads to another route, is not sent',
  async (name) => {
    const requests = answerWith();
    const path = { project: 'a', name };
    await expect(
      api.delete('/projects/{project}/documents/{name}', { path }),
    ).rejects.toMatchObject({ status: 404 });
    expect(requests).toEqual([]);
  },
);

test('a list is read to its end, with no empty value in the query', async () => {
  const requests = answerWith(
    Response.json({ items: [1], nextCursor: 'next' }),
    Response.json({ items: [2], nextCursor: null }),
  );
  expect(await api.all('/tokens', { query: { role: '', studentId: null } })).toEqual([1, 2]);
  expect(requests.map(({ url }) => new URL(url).search)).toEqual([
    '?limit=1000',
    '?limit=1000&cursor=next',
  ]);
});

test("a refusal keeps its code, and a proxy's page counts as no reply", async () => {
  const problem = { reason: 'forbidden', message: 'No.', code: 'role', params: { role: 'kiosk' } };
  answerWith(
    Response.json(problem, { status: 403 }),
    new Response('<p>', { status: 404 }),
    new Response('<p>'),
  );
  await expect(api.get('/me')).rejects.toMatchObject({
    ...problem,
    status: 403,
    isTransient: false,
  });
  await expect(api.get('/me')).rejects.toMatchObject({ reason: 'unreachable', isTransient: true });
  await expect(api.get('/me')).rejects.toMatchObject({ reason: 'unreachable' });
});
