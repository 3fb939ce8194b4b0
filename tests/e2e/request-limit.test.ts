import { isCluster, useCatraca } from './support/deployment.js';
import { eventually, tally, times } from './support/eventually.js';
import { provider } from './support/provider.js';

const { api } = useCatraca({ checkin: 2 }, { CATRACA_REQUESTS_PER_SECOND: '20' });

test('a credential gets its limit over all replicas together, and others are not held back', async () => {
  const [greedy, modest] = await times(2, () => api.issue('viewer'));
  // A burst that a busy machine spreads over more than a second may rightly get more.
  const replies = await eventually(
    async () => {
      const burst = await times(60, () => greedy.get('/rooms'));
      expect(tally(burst)).toEqual({ 200: 20, rate_limited: 40 });
      return burst;
    },
    60_000,
    1100,
  );
  expect(replies.find(({ status }) => status === 429).headers.get('retry-after')).toMatch(/^[12]$/);
  expect((await modest.get('/rooms')).status).toBe(200);
  await eventually(async () => expect((await greedy.get('/rooms')).status).toBe(200));
});

// The cluster here has no sync.
if (!isCluster) {
  test("calls through the gateway go by the provider's limits instead", async () => {
    const name = await api.connect((await provider(() => 200)).connection());
    const program = await api.issue('gateway', { connections: [name] });
    const burst = await times(60, () => program.get(`/connections/${name}/proxy/a`));
    expect(tally(burst)).toEqual({ 200: 60 });
  });
}
