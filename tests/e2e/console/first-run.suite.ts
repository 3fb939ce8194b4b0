import { expectAccessible } from '../support/accessibility.js';
import { press, sees } from '../support/browser.js';
import { ADMIN_TOKEN } from '../support/deployment.js';

export function firstRun({ api }, browser) {
  test('an empty install leads to its first room and first check-in, with the keyboard alone', async () => {
    const page = await browser.open('/', { token: null });
    const type = async (label, text) => {
      await page.locator('input:focus').and(page.getByLabel(label)).waitFor();
      await page.keyboard.type(text);
    };
    const enter = (name) => page.getByRole('button', { name }).press('Enter');
    await type('Token or sign-in link', `${ADMIN_TOKEN}\n`);
    await sees(page, 'Three steps to your first check-in');
    await expectAccessible(page);

    for (const [button, ...fields] of [
      ['New room', ['Code', 'A-101'], ['Seats', '30']],
      ['New student', ['Name', 'Mei Li'], ['Matrícula', '0012345']],
    ]) {
      await enter(button);
      await type(...fields[0]);
      await page.keyboard.press('Tab');
      await type(...fields[1]);
      await page.keyboard.press('Enter');
      await page.getByRole('button', { name: button }).waitFor({ state: 'detached' });
    }
    await enter('Check in');
    await sees(page, 'That was your first check-in');
    await page.getByRole('link', { name: 'A-101 1 / 30' }).waitFor();
    const [room] = await api.all('/rooms');
    expect(room.doorCodeRequired).toBe(true);
    await api.expectRoom(room, 1, 1);

    await press(page, 'Pair a kiosk');
    const dialog = page.getByRole('dialog');
    for (const name of ['Matrícula', 'CPF']) await dialog.getByRole('checkbox', { name }).uncheck();
    await press(dialog, 'Create');
    const link = await page.getByLabel('Link', { exact: true }).inputValue();
    const [, code] = link.split('/#/sign-in/');
    const kiosk = await api.as(code).ok('POST', '/sign-in');
    expect(kiosk).toMatchObject({ role: 'kiosk', roomId: room.id });
    expect(kiosk.methods.sort()).toEqual(['CARD', 'QR_CODE']);
  });
}
