import { expectAccessible } from '../support/accessibility.js';
import { PHONE, press, sees, WALL } from '../support/browser.js';

const MARKUP = '<img src=x onerror=alert(1)>';

/** Each page is checked at one of the two sizes, and shows a name that is markup. */
export function pages({ api }, browser) {
  let room, student, visit;
  beforeAll(async () => {
    room = await api.room(30, { code: MARKUP, building: MARKUP });
    student = await api.student({ name: MARKUP, matricula: MARKUP });
    const checkedInAt = new Date().toISOString();
    visit = await api.ok('POST', '/visits', {
      studentId: student.id,
      roomId: room.id,
      checkedInAt,
      reason: MARKUP,
    });
    await api.ok('POST', `/students/${student.id}/badge`);
    await api.ok('POST', '/tokens', { role: 'staff', name: MARKUP });
  });

  async function check(page) {
    await page.locator('main').getByText(MARKUP).filter({ visible: true }).first().waitFor();
    await expectAccessible(page);
    expect(await page.locator('img[src=x]').count()).toBe(0);
  }

  test("the staff's pages are accessible, and keep markup as text", async () => {
    const page = await browser.open('/');
    const today = new Date(visit.checkedInAt).toLocaleDateString('sv', { timeZone: room.timeZone });
    const building = `?building=${encodeURIComponent(MARKUP)}`;
    for (const [path, heading, viewport, dialog] of [
      [`/live${building}`, 'Live', PHONE],
      [`/sign${building}`, 'Seats free', WALL],
      [`/evacuation${building}`, 'Evacuation', PHONE],
      ['/rooms', 'Rooms', PHONE],
      [`/rooms/${room.id}`, MARKUP, WALL],
      ['/students', 'Students', WALL],
      [`/students/${student.id}`, MARKUP, PHONE, 'Correct'],
      [`/visits?roomId=${room.id}&date=${today}`, 'Visits', PHONE],
      ['/corrections', 'Corrections', WALL],
      ['/access?role=staff', 'Access', PHONE, 'Give access'],
    ]) {
      await page.setViewportSize(viewport);
      await page.goto(`/#${path}`);
      await page.getByRole('heading', { level: 1, name: heading }).waitFor();
      await check(page);
      if (!dialog) continue;
      await press(page, dialog);
      await expectAccessible(page);
      await page.keyboard.press('Escape');
      expect(await page.locator('button:focus').innerText()).toBe(dialog);
    }
  });

  test("so are the kiosk and a student's page", async () => {
    const kiosk = await api.issue('kiosk', { roomId: room.id });
    const door = await browser.open('/', { token: kiosk.token, viewport: PHONE });
    await check(door);
    await press(door, 'Kiosk settings');
    await sees(door, 'Usual direction');
    await expectAccessible(door);

    const { token } = await api.issue('student', { studentId: student.id });
    await check(await browser.open('/', { token, viewport: PHONE }));
  });

  test('500 rooms are all on the live page, and take turns on a sign', async () => {
    const rows = Array.from({ length: 500 }, (_, n) => `Z-${n + 1},10,Bloco Z`);
    const file = ['code,capacity,building', ...rows].join('\n');
    await api.post('/rooms/import', file, { 'content-type': 'text/csv' });
    const page = await browser.open('/live?building=Bloco Z', { viewport: WALL });
    await sees(page, '5,000 Seats free');
    expect(await page.locator('main section a').count()).toBe(500);

    await page.clock.install();
    await page.getByRole('link', { name: 'Corridor sign' }).click();
    await sees(page, /^Z-1$/);
    const shown = await page.getByRole('listitem').count();
    expect(shown).toBeLessThan(50);
    await page.clock.fastForward(10_000);
    await sees(page, new RegExp(`^Z-${shown + 1}$`));
  });
}
