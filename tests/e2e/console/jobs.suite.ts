import { startBedrock } from '@catraca/simulators';
import { expectAccessible } from '../support/accessibility.js';
import { PHONE, press, sees } from '../support/browser.js';
import { sample } from '../documents/support.js';
import { eventually } from '../support/eventually.js';
import { accounts, oneItem, provider } from '../support/provider.js';
import { downloaded, field, figuresOf, fill, HOSTILE, panel } from './pages.js';

const perHour = (limit) => [{ kind: 'rolling', limit, window: '1h' }];

export function jobs({ api }, browser) {
  async function startWaitingJob() {
    const shop = await provider(oneItem);
    const name = await api.connect(shop.connection({ accounts: accounts(5), limits: perHour(3) }));
    const job = await api.startJob(name);
    await api.jobReaches(job, { status: 'waiting', records: { created: 3 } });
    return { shop, name, job };
  }

  test('a job waits for quota, is paused and resumed, and ends once the limit allows', async () => {
    const { shop, name, job } = await startWaitingJob();
    const page = await browser.open('/sync');
    await eventually(async () => {
      const until = new Date((await api.status(job)).waiting.until);
      const time = until.toLocaleTimeString('en-GB', {
        timeStyle: 'short',
        timeZone: 'America/Sao_Paulo',
      });
      expect(await panel(page, 'Jobs').textContent()).toMatch(
        new RegExp(`Waiting for quota until .*${time}, safe to stop`),
      );
    });
    await expectAccessible(page);

    await panel(page, 'Jobs').getByRole('link', { name }).click();
    await sees(panel(page, 'Quota'), '3 of 3');
    await sees(page, /3 of 5 steps · Estimated finish/);
    await page.getByRole('button', { name: 'Pause' }).press('Enter');
    await sees(page, 'Paused');
    expect((await api.status(job)).status).toBe('paused');
    await page.getByRole('button', { name: 'Resume' }).and(page.locator(':focus')).press('Enter');
    await sees(page, 'safe to stop');
    expect(shop.calls).toHaveLength(3);

    await api.patch(`/connections/${name}`, 1, { limits: perHour(10) });
    await sees(page, 'Completed');
    expect(await figuresOf(page)).toMatchObject({ 'New records': '5' });
    const results = panel(page, 'Results');
    expect((await downloaded(results, 'Download')).name).toMatch(/\.xlsx$/);
    await results.getByRole('combobox').selectOption({ index: 1 });
    const { text } = await downloaded(results, 'Download');
    expect(text.match(/^item,a\d,/gm)).toHaveLength(5);
  });

  test('a monthly quota from the form holds a job until the 1st in its zone', async () => {
    // Far from midnight there, so that no month ends meanwhile.
    const hoursAhead = Math.abs(new Date().getUTCHours() - 12) < 6 ? 1 : 12;
    const shop = await provider(oneItem);
    const page = await browser.open('/sync/new');
    await field(page, 'Connector').selectOption('http');
    await fill(page, { Name: 'monthly', URL: `${shop.url}/{account}`, 'Account list': 'a\nb\nc' });
    const limit = page.getByRole('group', { name: 'Limit 1' });
    await field(limit, 'Kind').selectOption('By the clock');
    await field(limit, 'Period').selectOption('Month');
    await fill(limit, { 'At most': '2', 'Time zone': `Etc/GMT-${hoursAhead}` });
    await press(page, 'Save');
    await page.getByRole('heading', { name: 'monthly', exact: true }).waitFor();

    const job = await api.startJob('monthly');
    const there = new Date(Date.now() + hoursAhead * 3_600_000);
    const first = Date.UTC(there.getUTCFullYear(), there.getUTCMonth() + 1, 1, -hoursAhead);
    await eventually(async () => {
      const { waiting, records } = await api.status(job);
      const hoursAfter = Math.floor((Date.parse(waiting.until) - first) / 3_600_000);
      expect([waiting.reason, hoursAfter, records.created]).toEqual(['quota', 0, 2]);
    });
    await page.getByRole('tab', { name: 'Jobs' }).click();
    await sees(panel(page, 'Quota'), /this month/);
    await sees(panel(page, 'Quota'), '2 of 2');
    expect(shop.calls).toHaveLength(2);
    await api.patch('/connections/monthly', 1, { limits: perHour(10) });
    await api.jobReaches(job, { status: 'completed' });
  });

  test('operators see the cause of a failure as text, and retry only what failed', async () => {
    let isBroken = true;
    const shop = await provider((call) =>
      isBroken && call.account === HOSTILE ? 500 : oneItem(call),
    );
    const name = await api.connect(
      shop.connection({ accounts: [{ id: 'sound' }, { id: HOSTILE }] }),
    );
    const { id } = await api.runJob(name);
    const { token } = await api.issue('operator');
    const page = await browser.open(`/sync/jobs/${id}`, { token, viewport: PHONE });
    await sees(page, 'Completed with failures');
    await sees(panel(page, 'Failures'), `Account ${HOSTILE} · 3 attempts`);
    await sees(panel(page, 'Failures'), 'HTTP 500 from');
    await expectAccessible(page);
    await press(page, 'Menu');
    await press(page, 'Português');
    await sees(page, 'HTTP 500 de');
    await press(page, 'English');
    await press(page, 'Menu');

    isBroken = false;
    await press(page, 'Retry what failed');
    await sees(page, /^Completed$/);
    expect(await figuresOf(page)).toMatchObject({ 'New records': '2' });
    expect(shop.calls.filter(({ account }) => account === 'sound')).toHaveLength(1);

    await page.getByRole('link', { name }).click();
    await page.getByRole('button', { name: 'Start a job' }).waitFor();
    expect(await page.getByRole('link', { name: 'Edit' }).count()).toBe(0);
  });

  test('cancelling asks first, in Portuguese too', async () => {
    const { job } = await startWaitingJob();
    const page = await browser.open(`/sync/jobs/${job}`, { locale: 'pt-BR' });
    await sees(page, /Aguardando cota até .*; é seguro parar/);
    await press(page, 'Cancelar a tarefa');
    await page.getByRole('dialog').waitFor();
    expect((await api.status(job)).status).toBe('waiting');
    await press(page.getByRole('dialog'), 'Cancelar a tarefa');
    await sees(page, 'Cancelada');
  });

  test('documents are added and analysed from the job’s form, and the report is saved', async () => {
    const bedrock = await startBedrock({ latencyMs: 0 });
    try {
      const name = await api.connect(bedrock.connection);
      const page = await browser.open(`/sync/connections/${name}`);
      await press(page, 'Start a job');
      await fill(page, { Project: 'Silva / 2026', Request: 'List the amounts.' });
      const buffer = Buffer.from('The fine is R$ 1.234,56.');
      await page.locator('[type=file]').setInputFiles([
        { name: 'lease #1.txt', mimeType: 'text/plain', buffer },
        { name: 'stamp.pdf', mimeType: 'application/pdf', buffer: sample('stamp.pdf') },
      ]);
      await sees(page, '2 documents added');
      await sees(page, 'Scans or pictures with little or no text (page 1)');
      await expectAccessible(page);
      await press(page, 'Start');
      await sees(page, 'Completed');
      await eventually(async () =>
        expect(await field(page, 'File').inputValue()).toContain('report'),
      );
      const report = await downloaded(panel(page, 'Results'), 'Download');
      expect(report).toEqual({
        name: `${name}-report.md`,
        text: expect.stringContaining('1.234,56'),
      });
      await sees(panel(page, 'Not read by the model'), 'stamp.pdf');
      await press(page, 'Português');
      await sees(page, 'Digitalizações ou imagens com pouco ou nenhum texto (página 1)');
    } finally {
      await bedrock.close();
    }
  });
}
