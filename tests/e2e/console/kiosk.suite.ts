import { press, sees } from '../support/browser.js';
import { openKiosk, swipe, typeByHand, verdict } from './devices.js';

function scansSentBy(page) {
  const scans = [];
  page.on('request', (it) => it.url().includes('/checkin') && scans.push(it.postDataJSON()));
  return scans;
}

export function kiosk(catraca, browser, camera) {
  const { api } = catraca;

  test('paired by a link, it takes a card, a keypad and a keyboard, and the live page follows', async () => {
    const room = await api.room(2, { code: 'B-202', building: 'Bloco B' });
    await api.student({ card: '00AB12' });
    await api.student({ matricula: '0071' });
    await api.student({ matricula: 'X-99', cpf: '529.982.247-25' });
    const live = await browser.open('/live');
    const tile = (text) => live.getByRole('link', { name: `B-202 ${text}` }).waitFor();
    await tile('0 / 2');
    const { code } = await api.ok('POST', '/sign-in-links', { role: 'kiosk', roomId: room.id });
    const page = await browser.open(`/sign-in/${code}`, { token: null });
    await press(page, 'Continue');
    await sees(page, '2 seats free');

    // The reader is heard wherever the focus is.
    await press(page, '7');
    await swipe(page, '00AB12');
    await verdict(page, 'Come in You are checked in.');
    await tile('1 / 2');

    for (const key of ['0', '0', '7', '2', 'Erase', '1', 'OK']) await press(page, key);
    await tile('2 / 2 Full');
    await page.getByRole('radiogroup').getByText('CPF').click();
    await typeByHand(page, '52998224725');
    await verdict(page, 'No The room is full.');

    await page.getByText('Out', { exact: true }).click();
    await swipe(page, '00AB12');
    await verdict(page, 'Goodbye');
    await tile('1 / 2');
    await typeByHand(page, 'X-99');
    await verdict(page, 'Come in');
    await api.expectRoom(room, 2, 3);
  });

  test('a double tap is one request, also on the way out', async () => {
    const { room, page } = await openKiosk(catraca, browser);
    const [leaver] = await Promise.all(['TAP1', 'TAP2'].map((card) => api.student({ card })));
    await api.checkIn(room, leaver);
    const scans = scansSentBy(page);
    let release;
    const tapped = new Promise((resolve) => (release = resolve));
    await page.route('**/checkin/checkout', (route) => tapped.then(() => route.continue()));

    await page.getByText('Out', { exact: true }).click();
    for (const card of ['TAP1', 'TAP1', 'TAP2']) await swipe(page, card);
    release();
    await verdict(page, 'Come in');
    expect(scans.map((it) => it.identificationValue)).toEqual(['TAP1', 'TAP2']);
    await api.expectRoom(room, 1, 2);
  });

  test('the camera reads a badge, once however long it is held there', async () => {
    const { room, page } = await openKiosk(catraca, browser);
    const student = await api.student();
    const { code } = await api.ok('POST', `/students/${student.id}/badge`);
    camera.show(code);
    const scans = scansSentBy(page);
    await press(page, 'Kiosk settings');
    await page.getByLabel('Camera', { exact: true }).selectOption('Front');
    await press(page, 'Close');
    await api.expectAnalytics(room, { occupancy: 1 });
    // The verdict outlasts the time in which a repeat would pass for a double tap.
    await verdict(page, 'Check in here');
    expect(scans).toMatchObject([{ identificationMethod: 'QR_CODE', identificationValue: code }]);
  });
}
