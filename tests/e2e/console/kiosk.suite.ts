import { HOUR_MS } from '@catraca/platform/basics';
import { age, hoursAgo, openBetween } from '../campus/support.js';
import { expectAccessible } from '../support/accessibility.js';
import { PHONE, press, sees } from '../support/browser.js';
import { openKiosk, swipe, swipeKeys, typeByHand, verdict } from './devices.js';

function scansSentBy(page) {
  const scans = [];
  page.on('request', (it) => it.url().includes('/checkin') && scans.push(it.postDataJSON()));
  return scans;
}

const pressOut = (page) => page.getByText('Out', { exact: true }).click();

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

    await pressOut(page);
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

    await pressOut(page);
    for (const card of ['TAP1', 'TAP1', 'TAP2']) await swipe(page, card);
    release();
    await verdict(page, 'Come in');
    expect(scans.map((it) => it.identificationValue)).toEqual(['TAP1', 'TAP2']);
    await api.expectRoom(room, 1, 2);
  });

  test('the camera reads a badge, once however long it is held there, and again after Out', async () => {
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
    await pressOut(page);
    await verdict(page, 'Goodbye');
    await verdict(page, 'Check in here');
    await api.expectRoom(room, 0, 1);
  });

  test("a refused card that is tapped again shows its own refusal, and not the next person's result", async () => {
    const { page } = await openKiosk(catraca, browser);
    await api.student({ card: 'SUSPENDED', active: false });
    await api.student({ card: 'WELCOME' });
    // However slow the machine, the second tap comes within three seconds.
    await page.evaluate(() => (performance.now = () => 0));
    const scans = scansSentBy(page);
    await swipe(page, 'SUSPENDED');
    await swipe(page, 'WELCOME');
    await verdict(page, 'Come in');
    await swipe(page, 'SUSPENDED');
    await verdict(page, 'No This enrolment is not active.');
    expect(scans).toHaveLength(2);
  });

  test('Out and CPF stay chosen after a typing mistake, but not after a valid card that is not checked in', async () => {
    const { room, page } = await openKiosk(catraca, browser);
    await api.checkIn(room, await api.student({ cpf: '111.444.777-35' }));
    await api.student({ card: 'ARRIVING' });
    await pressOut(page);
    await page.getByRole('radiogroup').getByText('CPF').click();
    await typeByHand(page, '1114447773');
    await verdict(page, 'not a valid number');
    await typeByHand(page, '11144477736');
    await verdict(page, 'There is no such student');
    await typeByHand(page, '11144477735');
    await verdict(page, 'Goodbye');

    await pressOut(page);
    await swipe(page, 'ARRIVING');
    await verdict(page, 'There is no check-in here');
    expect(await page.getByRole('radio', { name: 'In', exact: true }).isChecked()).toBe(true);
    await api.expectRoom(room, 0, 1);
  });

  test('its field shows a whole CPF, on any screen', async () => {
    const { page } = await openKiosk(catraca, browser);
    await page.getByRole('textbox').fill('000.000.000-00');
    for (const width of [320, PHONE.width, 700, 1024, 1280]) {
      await page.setViewportSize({ width, height: 800 });
      const hidden = await page
        .getByRole('textbox')
        .evaluate((it) => it.scrollWidth - it.clientWidth);
      expect({ width, hidden }).toEqual({ width, hidden: 0 });
    }
  });

  test('it offers no seats while closed, and is not full while a seat can be given away', async () => {
    const { room, page } = await openKiosk(catraca, browser, { capacity: 1 });
    const sitter = await api.student({ card: 'SITTER' });
    const header = (text) => page.reload().then(() => sees(page.locator('header'), text));
    await swipe(page, 'SITTER');
    await sees(page, 'Full');
    await age(catraca, sitter, HOUR_MS);
    await header('Check in to get a seat');
    await api.patch(`/rooms/${room.id}`, 1, {
      capacity: 9,
      ...openBetween(hoursAgo(3), hoursAgo(2)),
    });
    await header('Closed');
    expect(await page.getByText('seats free').count()).toBe(0);
  });

  test('a reader works with Caps Lock on and on an AZERTY device', async () => {
    const { room, page } = await openKiosk(catraca, browser);
    const { id } = await api.student();
    const { code } = await api.ok('POST', `/students/${id}/badge`);
    await api.student({ card: '0A1B2C39' });
    await api.student({ card: '9A8B7C6D' });
    await api.student({ matricula: 'Ab-2026' });
    await swipeKeys(page, code, { isAzerty: true });
    await swipeKeys(page, '0A1B2C39', { isAzerty: true });
    await swipeKeys(page, '9A8B7C6D', { isAzerty: true, capsLock: true });
    await press(page, 'Kiosk settings');
    await page.getByLabel('The reader types').selectOption('Matrícula');
    await press(page, 'Close');
    await swipeKeys(page, 'Ab-2026', { capsLock: true });
    await api.expectAnalytics(room, { occupancy: 4 });
  });

  test("it learns its reader's format from a known card", async () => {
    const { room, page } = await openKiosk(catraca, browser);
    await api.student({ card: 'DE:AD:BE:EF' });
    await api.student({ card: '00010203' });
    const scans = scansSentBy(page);
    await press(page, 'Kiosk settings');
    await page.getByRole('link', { name: 'Find the card format' }).click();
    await sees(page, 'Tap a card');
    await swipe(page, '4022250974');
    const onRecord = page.getByLabel('This card in the student’s record');
    await onRecord.fill('00010203');
    await press(page, 'Compare');
    await sees(page, 'No known format');
    await onRecord.fill('DE:AD:BE:EF');
    await press(page, 'Compare');
    await sees(page, 'types decimal. The records hold hexadecimal, with the bytes reversed.');
    await expectAccessible(page);
    await press(page, 'Use this format');
    await press(page, 'Close');
    expect(scans).toEqual([]);

    await page.reload();
    await verdict(page, 'Check in here');
    await swipe(page, '50462976');
    await verdict(page, 'Come in');
    await api.expectRoom(room, 1, 1);
  });

  test('limited on the access page, it shows and takes only those methods, also with no network', async () => {
    const room = await api.room(5, { code: 'LIMITED' });
    const student = await api.student({ card: 'ONLYCARD' });
    const { code } = await api.ok('POST', `/students/${student.id}/badge`);
    const admin = await browser.open('/access?role=kiosk');
    await press(admin, 'Give access');
    const form = admin.getByRole('dialog');
    await form.getByLabel('Role').selectOption('Kiosk');
    await form.getByLabel('Room').selectOption('LIMITED');
    await form.getByLabel('Name').fill('Cards only');
    for (const way of ['Card', 'Badge', 'Matrícula', 'CPF'])
      await form.getByRole('checkbox', { name: way }).uncheck();
    await press(form, 'Create');
    await sees(form, 'Choose at least one.');
    await form.getByRole('checkbox', { name: 'Card' }).check();
    await press(form, 'Create');
    const link = await admin.getByLabel('Link', { exact: true }).inputValue();

    const page = await browser.open(link.split('#')[1], { token: null });
    await press(page, 'Continue');
    await verdict(page, 'Check in here Use your card.');
    expect(await page.getByRole('textbox').count()).toBe(0);
    await swipe(page, 'ONLYCARD');
    await verdict(page, 'Come in');
    await api.expectRoom(room, 1, 1);
    await page.context().setOffline(true);
    await swipe(page, code);
    await verdict(page, 'No Use your card.');
    await admin.reload();
    await sees(admin.getByRole('row', { name: 'Cards only' }), 'LIMITED · Card');
  });
}
