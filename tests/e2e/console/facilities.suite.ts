import { MINUTE_MS } from '@catraca/platform/basics';
import { bookBuilding } from '../doors/facilities.suite.js';
import { expectAccessible } from '../support/accessibility.js';
import { PHONE, press, sees, WALL } from '../support/browser.js';
import { eventually } from '../support/eventually.js';
import { addClass } from '../timetable/support.js';
import { openKiosk, swipe, verdict } from './devices.js';
import { downloaded, field, HOSTILE, rowsOf } from './pages.js';

export function facilities(catraca, browser) {
  const { api } = catraca;

  test('a viewer finds the empty meetings and a smaller room, also on a phone in Portuguese', async () => {
    const { query } = await bookBuilding(api, 'East');
    const { token } = await api.issue('viewer');
    const page = await browser.open(`/facilities?${query}`, { token });
    await eventually(async () =>
      expect((await rowsOf(page))[0]).toEqual([
        ...['Hall East East · 40 seats', '20', '5', '4.5'],
        ...['2 of 3 1 may be a dead reader', '1.5', '–', '2'],
      ]),
    );
    await expectAccessible(page);
    await press(page, 'Booked but empty');
    await sees(page, 'Empty, or a dead reader');
    expect((await downloaded(page.locator('main'), 'CSV')).text).toContain(',Law,0,true');
    await press(page, 'Would fit a smaller room');
    await sees(page.locator('tbody'), 'Small East');

    const options = { token, viewport: PHONE, locale: 'pt-BR' };
    const phone = await browser.open(`/facilities?${query}&view=unbooked`, options);
    await sees(phone, '1,5');
    await expectAccessible(phone);
  });

  test('the kiosk and the sign show the class now and next, and the kiosk explains a refusal', async () => {
    const { room, page: kiosk } = await openKiosk(catraca, browser);
    const at = (minutes) => Date.now() + minutes * MINUTE_MS;
    await api.patch(`/rooms/${room.id}`, 1, { building: 'West', code: 'W-1' });
    await addClass(api, room, [[at(-10), at(60)]], { name: HOSTILE });
    await addClass(api, room, [[at(60), at(120)]], { name: 'Química Orgânica' });
    await api.student({ card: 'C1A55' });

    const desk = await browser.open(`/rooms/${room.id}`);
    await press(desk, 'Edit');
    await field(desk.getByRole('dialog'), 'Who may enter during a class').selectOption(
      'Enrolled only',
    );
    await press(desk, 'Save');
    await desk.getByRole('dialog').waitFor({ state: 'detached' });
    await desk.setViewportSize(WALL);
    await desk.goto('/#/sign?building=West');
    await kiosk.reload();
    for (const screen of [kiosk, desk]) {
      await sees(screen, /Until \d\d:\d\d: <img src=x/);
      await sees(screen, /At \d\d:\d\d: Química Orgânica/);
    }
    await swipe(kiosk, 'C1A55');
    await verdict(kiosk, 'No During this class, only its students may enter.');
  });
}
