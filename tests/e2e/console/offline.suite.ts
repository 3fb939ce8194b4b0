import { INSECURE_HOST, press, sees } from '../support/browser.js';
import { openKiosk, swipe, verdict } from './devices.js';

const gone = (page, text) => page.getByText(text).waitFor({ state: 'detached' });

export function offline(catraca, browser) {
  const { api } = catraca;
  const historyOf = ({ id }) => api.all(`/checkin/history/${id}`);

  test('scans outlast a reload while the server is down, and the live page gets them when it is back', async () => {
    const { room, page } = await openKiosk(catraca, browser, { serviceWorkers: 'allow' });
    const [stayer, leaver] = await Promise.all(
      ['OFF1', 'OFF2'].map((card) => api.student({ card })),
    );
    await api.checkIn(room, leaver);
    await page.evaluate(() => navigator.serviceWorker.ready.then(() => undefined));
    const live = await browser.open('/live');
    await live.getByRole('link', { name: `${room.code} 1 / 30` }).waitFor();

    await catraca.processes[0].kill();
    try {
      await sees(live, 'Reconnecting');
      await swipe(page, 'OFF1');
      await verdict(page, 'Saved');
      await sees(page, '1 scan to send');
      await page.reload();
      await sees(page, 'Offline');
      await swipe(page, 'NOBODY');
      await sees(page, '2 scans to send');
      await page.getByText('Out', { exact: true }).click();
      await swipe(page, 'OFF2');
      await sees(page, '3 scans to send');
    } finally {
      await catraca.startAll();
    }

    await sees(page, '1 scan not recorded');
    await gone(page, 'to send');
    await api.expectRoom(room, 1, 2);
    expect(await historyOf(stayer)).toMatchObject([{ flags: ['offline'], checkedOutAt: null }]);
    await gone(live, 'Reconnecting');
    await api.checkIn(room, leaver);
    await live.getByRole('link', { name: `${room.code} 2 / 30` }).waitFor();
    await press(page, 'Kiosk settings');
    await sees(page, 'Card …ODY: There is no such student.');
  });

  test('a scan whose reply is lost, and then the reply to its upload, counts once', async () => {
    const { room, page } = await openKiosk(catraca, browser);
    const student = await api.student({ card: 'LOST' });
    const replies = [];
    await page.route('**/checkin{,/offline}', async (route) => {
      const response = await route.fetch();
      replies.push(await response.json());
      await (replies.length < 3 ? route.abort() : route.fulfill({ response }));
    });
    await swipe(page, 'LOST');
    await sees(page, '1 scan to send');
    await gone(page, 'to send');
    const repeat = { results: [{ status: 'duplicate' }] };
    expect(replies).toMatchObject([{ success: true }, repeat, repeat]);
    expect(await historyOf(student)).toMatchObject([{ roomId: room.id, flags: [] }]);
  });

  test('over plain HTTP, with a wrong clock and a token revoked meanwhile, a scan still arrives on time', async () => {
    const { room, credential, page } = await openKiosk(catraca, browser, { host: INSECURE_HOST });
    const student = await api.student({ card: 'HTTP' });
    await page.addInitScript(() => {
      const { now } = Date;
      Date.now = () => now() + 3 * 86_400_000;
    });
    await page.reload();
    await page.getByRole('img', { name: 'The room’s code' }).waitFor();
    await press(page, 'Kiosk settings');
    await sees(page, 'This address is not HTTPS');
    await press(page, 'Close');

    await page.context().setOffline(true);
    await sees(page, 'Offline');
    const before = Date.now();
    await swipe(page, 'HTTP');
    await sees(page, '1 scan to send');
    const after = Date.now();
    await api.ok('DELETE', `/tokens/${credential.id}`);
    await page.context().setOffline(false);
    await sees(page, 'This kiosk holds 1 scan');
    expect(await historyOf(student)).toEqual([]);

    const { token } = await api.issue('kiosk', { roomId: room.id });
    await page.getByLabel('Token or sign-in link').fill(token);
    await press(page, 'Sign in');
    await api.expectAnalytics(room, { occupancy: 1 });
    const checkedInAt = Date.parse((await historyOf(student))[0].checkedInAt);
    // The kiosk's idea of the time lags by as long as a reply took, which is at most 8 seconds.
    expect(checkedInAt).toBeGreaterThan(before - 8000);
    expect(checkedInAt).toBeLessThan(after + 100);
  });

  test('a device that cannot store a scan says no', async () => {
    const { page } = await openKiosk(catraca, browser);
    await page.evaluate(() => {
      IDBObjectStore.prototype.put = () => {
        throw new DOMException('The disk is full.', 'QuotaExceededError');
      };
    });
    await page.context().setOffline(true);
    await swipe(page, 'FULL');
    await verdict(page, 'cannot store the scan');
  });
}
