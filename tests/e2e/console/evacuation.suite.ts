import { HOUR_MS } from '@catraca/platform/basics';
import { expectAccessible } from '../support/accessibility.js';
import { PHONE, press, sees } from '../support/browser.js';
import { eventually } from '../support/eventually.js';
import { figuresOf, panel } from './pages.js';

/** How many lists, and how many sets of ticks, the device holds. */
const keptOn = (page) =>
  page.evaluate(async () => {
    const done = (request) =>
      new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    const database = await done(indexedDB.open('catraca-evacuation'));
    const lists = await done(database.transaction('lists').objectStore('lists').count());
    return [lists, Number('catraca.roll-call' in localStorage)];
  });

export function evacuation(catraca, browser) {
  const { api } = catraca;
  let hall, lucja;
  const box = (page, name) => page.getByRole('checkbox', { name });
  const unaccounted = (page, count) =>
    eventually(async () => expect((await figuresOf(page))['Unaccounted for']).toBe(String(count)));

  beforeAll(async () => {
    hall = await api.room(8, { code: 'V-1', building: 'Bloco V' });
    const emptied = await api.room(8, { code: 'V-2', building: 'bloco v' });
    lucja = await api.student({ name: 'Łucja Møller' });
    await api.checkIn(hall, lucja);
    await api.checkIn(hall, await api.student({ name: 'Ivo Reis' }));
    await api.checkIn(emptied, await api.student({ name: 'Uma Dias' }));
    await api.ok('POST', `/rooms/${emptied.id}/empty`);
    await api.checkIn(
      await api.room(8, { building: 'Bloco W' }),
      await api.student({ name: 'Wei Sá' }),
    );
  });

  test('it counts the unaccounted, searches, and lists those who may be inside apart', async () => {
    const page = await browser.open('/evacuation?building=BLOCO V', { viewport: PHONE });
    await unaccounted(page, 3);
    await sees(page, 'Updated just now');
    expect(await panel(page, 'May be inside').getByRole('listitem').allInnerTexts()).toEqual([
      expect.stringContaining('Uma Dias'),
    ]);
    await page.getByRole('searchbox').fill('lucja moller');
    await box(page, 'Ivo Reis').waitFor({ state: 'hidden' });
    await box(page, 'Łucja').check();
    await unaccounted(page, 2);
    await expectAccessible(page);
    await page.emulateMedia({ media: 'print' });
    expect(await page.innerText('body')).toContain('Ivo Reis');
    await page.emulateMedia({ media: 'screen' });

    // She went back in.
    await api.checkOut(lucja);
    await api.checkIn(hall, lucja);
    await press(page, 'Refresh');
    await unaccounted(page, 3);
    await box(page, 'Łucja').check();
    await press(page, 'Start a new roll call');
    await press(page.getByRole('dialog'), 'Start a new roll call');
    await unaccounted(page, 3);

    await page.goto('/#/evacuation?building=Bloco Q');
    await sees(page, 'There is no such building.');
  });

  test('the list and its ticks outlast a reload with no server, for a day', async () => {
    const page = await browser.open('/evacuation?building=Bloco V', { serviceWorkers: 'allow' });
    await box(page, 'Ivo Reis').check();
    await page.evaluate(() => navigator.serviceWorker.ready.then(() => undefined));
    await catraca.processes[0].kill();
    try {
      await page.clock.install({ time: Date.now() + 2 * HOUR_MS });
      await page.reload();
      await sees(page, 'the one kept on this device');
      await sees(page, 'Updated 2 hours ago');
      await unaccounted(page, 2);
      expect(await box(page, 'Ivo Reis').isChecked()).toBe(true);
      await page.getByLabel('Building').selectOption('Bloco W');
      await sees(page, 'Wei Sá');
      expect(await keptOn(page)).toEqual([1, 1]);

      await page.clock.fastForward(22 * HOUR_MS + 60_000);
      await sees(page, 'The server cannot be reached');
      expect(await page.getByRole('checkbox').count()).toBe(0);
      await eventually(async () => expect(await keptOn(page)).toEqual([0, 0]));
    } finally {
      await catraca.startAll();
    }
  });

  test('signing out on another page deletes both', async () => {
    const page = await browser.open('/evacuation', { locale: 'pt-BR' });
    await box(page, 'Uma Dias').check();
    await sees(page, 'Esta chamada começou agora mesmo.');
    expect(await keptOn(page)).toEqual([1, 1]);
    await page.goto('/#/corrections');
    await page.reload();
    await press(page, 'Sair');
    await eventually(async () => expect(await keptOn(page)).toEqual([0, 0]));
  });
}
