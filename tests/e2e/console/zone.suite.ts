import { expectAccessible } from '../support/accessibility.js';
import { press, sees } from '../support/browser.js';

export function zone(catraca, browser) {
  const { api } = catraca;

  test("the first page asks for it, suggests the device's, and keeps the answer", async () => {
    const room = await api.room();
    const page = await browser.open('/');
    await sees(page, 'Three steps to your first check-in');
    await sees(page, '1 room that is on Asia/Tokyo moves to it');
    await expectAccessible(page);
    await press(page, 'Use this zone');
    await page.getByText('Which time zone').waitFor({ state: 'detached' });
    expect((await api.read(`/rooms/${room.id}`)).timeZone).toBe('America/Sao_Paulo');

    await catraca.processes[0].kill();
    await catraca.startAll();
    await page.goto('/#/rooms');
    await press(page, 'Campus time zone');
    expect(await page.getByRole('combobox').inputValue()).toBe('America/Sao_Paulo');
  });
}
