import { expectAccessible } from '../support/accessibility.js';
import { press, sees } from '../support/browser.js';
import { accounts, provider } from '../support/provider.js';
import { HOSTILE, panel } from './pages.js';

export function jobDecisions({ api }, browser) {
  test("a person reads the provider's words, confirms many deletions, and lifts a block", async () => {
    let answer = () => accounts(20);
    const shop = await provider((_, response) => answer(response));
    const name = await api.connect(shop.connection());
    await api.runJob(name);
    answer = (response) =>
      void response.writeHead(400).end(JSON.stringify({ message: `No ${HOSTILE}` }));
    const page = await browser.open(`/sync/jobs/${(await api.runJob(name)).id}`);
    await sees(panel(page, 'Failures'), `The provider said: “No ${HOSTILE}”`);

    answer = () => accounts(12);
    await press(page, 'Retry what failed');
    await sees(page, '8 of 20 records are gone');
    await expectAccessible(page);
    await press(page, 'Confirm the deletions');
    await press(page.getByRole('dialog'), 'Confirm the deletions');
    await sees(page, '8 records marked as deleted');
    await sees(page, /^Completed$/);

    answer = (response) => void response.writeHead(429, { 'retry-after': '3600' }).end();
    const job = await api.startJob(name);
    await api.jobReaches(job, { waiting: { reason: 'provider_block' } });
    answer = () => accounts(12);
    await page.getByRole('link', { name }).click();
    await press(page, 'Lift the block');
    await sees(page.getByRole('dialog'), 'Some providers lengthen a block');
    await press(page.getByRole('dialog'), 'Lift the block');
    expect(await api.jobEnds(job)).toMatchObject({ status: 'completed' });
  });
}
