import { PHONE, press, sees } from '../support/browser.js';
import { openKiosk, readQrCode, swipe, verdict } from './devices.js';

export function phone(catraca, browser, camera) {
  const { api } = catraca;

  test("signed in by a personal link, it scans the kiosk's code, checks out and shows a badge", async () => {
    const student = await api.student({ name: 'João da Silva' });
    const earlier = await api.room();
    const scans = ['in', 'out'].map((direction, n) => ({
      idempotencyKey: `phone-${direction}`,
      direction,
      scannedAt: new Date(Date.now() - (2 - n) * 3_600_000).toISOString(),
      roomId: earlier.id,
      studentId: student.id,
    }));
    await api.ok('POST', '/checkin/offline', { scans });
    const desk = await browser.open('/students', { token: (await api.issue('staff')).token });
    await desk.getByRole('searchbox').fill('silva joao');
    await desk.getByRole('link', { name: 'Mei Li' }).waitFor({ state: 'detached' });
    await desk.getByRole('link', { name: 'João da Silva' }).click();
    await press(desk, 'Sign-in link');
    const link = await readQrCode(desk, 'The link as a QR code');
    await desk.close();

    const page = await browser.open(link.split('#')[1], { token: null, viewport: PHONE });
    await press(page, 'Continue');
    await sees(page, 'You are not checked in');
    await page.getByRole('cell', { name: earlier.code }).waitFor();
    expect(await page.getByText('Offline').count()).toBe(0);
    const { room, page: door } = await openKiosk(catraca, browser);
    await api.patch(`/rooms/${room.id}`, room.version, { doorCodeRequired: true });
    camera.show(await readQrCode(door, 'The room’s code'));
    await press(page, 'Scan the room’s code');
    await sees(page, 'You are checked in.');
    await api.expectRoom(room, 1, 1);
    await press(page, 'Check out');
    await sees(page, 'You are checked out.');
    await page.getByRole('cell', { name: room.code }).waitFor();

    await press(page, 'Create the badge');
    // A reader with Caps Lock on.
    await swipe(door, (await readQrCode(page, 'The badge’s QR code')).toUpperCase());
    await verdict(door, 'Come in');
    expect(await api.all(`/checkin/history/${student.id}`)).toHaveLength(3);
    // As on coming back to the tab, which is sooner than the next poll.
    await page.evaluate(() => dispatchEvent(new Event('visibilitychange')));
    await sees(page, 'you are in');
    expect(await page.getByText('You are checked out.').count()).toBe(0);
  });
}
