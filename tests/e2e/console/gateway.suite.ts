import { exec } from 'node:child_process';
import { promisify } from 'node:util';
import { expectAccessible } from '../support/accessibility.js';
import { eventually } from '../support/eventually.js';
import { oneItem, provider } from '../support/provider.js';
import { HOSTILE, panel, rowsOf } from './pages.js';

export function gateway({ api }, browser) {
  test("a connection's page gives a command that works, and shows who spent the quota", async () => {
    const shop = await provider(oneItem);
    const url = `${shop.url}/o'clock/{account}?size[page]=5`;
    const name = await api.connect(shop.connection({ settings: { url } }));
    await api.runJob(name);
    const { token } = await api.issue('gateway', {
      name: HOSTILE,
      connections: [name],
      sharePercent: 25,
    });
    const page = await browser.open(`/sync/connections/${name}?tab=integrations`);

    const command = await panel(page, 'Calls from other programs')
      .locator('pre')
      .first()
      .textContent();
    const env = { PATH: process.env.PATH, CATRACA_TOKEN: token };
    const { stdout } = await promisify(exec)(command, { env });
    const [head, body] = stdout.split('\r\n\r\n');
    expect(head).toMatch(/^HTTP\S+ 200[^]*catraca-relayed/i);
    expect(JSON.parse(body)).toEqual([{ id: "o'clock/ACCOUNT" }]);
    const anyHour = expect.stringMatching(/^[01]$/);
    await eventually(async () =>
      expect(await rowsOf(panel(page, 'Who spent the quota'))).toEqual([
        ['This connection’s jobs', anyHour, '1', '0', '—'],
        [`${HOSTILE}Up to 25% of the quota`, anyHour, '1', '0', '0'],
      ]),
    );
    await expectAccessible(page);
  });
}
