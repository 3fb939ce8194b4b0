import { randomUUID } from 'node:crypto';
import { expectAccessible } from '../support/accessibility.js';
import { PHONE, press, sees } from '../support/browser.js';
import { eventually } from '../support/eventually.js';
import { downloaded, field, figuresOf, fill, panel, rowsOf } from './pages.js';

const DAY = new Date(Date.now() - 3 * 86_400_000).toISOString().slice(0, 10);

export function desk({ api }, browser) {
  const upload = (room, scans) =>
    api.ok('POST', '/checkin/offline', {
      scans: scans.map((it) => ({ idempotencyKey: randomUUID(), roomId: room.id, ...it })),
    });
  const scan = (student, direction, time, offset = '-03:00') => ({
    studentId: student.id,
    direction,
    scannedAt: `${DAY}T${time}:00${offset}`,
  });

  test("who was in a room at 10:00 is asked and answered on the room's clock, and saved", async () => {
    const room = await api.room(8, { timeZone: 'America/Manaus' });
    const [early, there] = await Promise.all(
      ['Eli Cedo', 'Téo Dez'].map((name) => api.student({ name })),
    );
    await upload(room, [
      scan(early, 'in', '08:30', '-04:00'),
      scan(early, 'out', '09:30', '-04:00'),
      scan(there, 'in', '09:45', '-04:00'),
      scan(there, 'out', '11:00', '-04:00'),
    ]);
    const page = await browser.open(`/rooms/${room.id}`, {
      token: (await api.issue('staff')).token,
    });
    await page.getByRole('link', { name: 'Past visits' }).click();
    await sees(page, 'No visit is recorded');
    const names = (expected) =>
      eventually(async () => expect((await rowsOf(page)).map((row) => row[0])).toEqual(expected));
    await fill(page, { Day: DAY });
    await names(['Téo Dez', 'Eli Cedo']);
    await fill(page, { At: '10:00' });
    await names(['Téo Dez']);
    await sees(page, /09:45.*11:00/);
    await expectAccessible(page);
    const { text } = await downloaded(page.locator('main'), 'CSV');
    expect(text).toContain('Téo Dez');
    expect(text).not.toContain('Eli Cedo');
    expect((await downloaded(page.locator('main'), 'Excel')).name).toBe(`visits-${DAY}.xlsx`);

    // As a later server might answer.
    await page.route('**/api/v1/visits?*', async (route) => {
      const json = await (await route.fetch()).json();
      Object.assign(json.items[0], { closedBy: 'fire_drill', flags: ['tailgated'] });
      await route.fulfill({ json });
    });
    await page.reload();
    await page.getByRole('row', { name: /Téo Dez.*No check-out.*tailgated/ }).waitFor();
  });

  test("the room's page and the evacuation list show a scan's time on the room's clock", async () => {
    const timeZone = 'Asia/Kathmandu';
    const room = await api.room(8, { timeZone });
    const student = await api.student({ name: 'Zé Longe' });
    await api.checkIn(room, student);
    const [{ checkedInAt }] = await api.all(`/rooms/${room.id}/occupants`);
    const time = new Date(checkedInAt).toLocaleTimeString('pt-BR', {
      timeZone,
      timeStyle: 'short',
    });
    const page = await browser.open(`/rooms/${room.id}`);
    await sees(page.getByRole('row', { name: 'Zé Longe' }), time);
    await page.goto('/#/evacuation');
    await sees(page.getByRole('listitem').filter({ hasText: 'Zé Longe' }), time);
    await api.checkOut(student);
  });

  test('Check out on a stale row leaves the visit in the room that the student moved to', async () => {
    const [room, next, student] = await Promise.all([api.room(), api.room(), api.student()]);
    await api.checkIn(room, student);
    const page = await browser.open(`/rooms/${room.id}`);
    await page.route('**/checkin/checkout', async (route) => {
      await api.checkIn(next, student);
      await route.continue();
    });
    await press(page, 'Check out');
    await sees(page, 'Nobody is inside');
    await sees(page, 'There is no check-in here to end.');
    expect(await api.all(`/rooms/${next.id}/occupants`)).toHaveLength(1);
  });

  test('the desk takes a card or a CPF, asks when a number fits two, and empties the room', async () => {
    const room = await api.room();
    await api.student({ name: 'Cátia Cartão', card: 'D0:E5:C0' });
    await api.student({ name: 'Célio Cpf', cpf: '52998224725' });
    await api.student({ name: 'Mara Matrícula', matricula: '770077' });
    const twin = await api.student({ name: 'Gil Gêmeo', card: '770077' });
    const page = await browser.open(`/rooms/${room.id}`);
    const type = async (text, answer) => {
      await page.getByLabel('Matrícula, CPF').fill(text);
      await page.keyboard.press('Enter');
      await sees(page, answer);
    };
    await type('d0e5c0', 'Checked in. Cátia Cartão');
    await type('529.982.247-25', 'Checked in. Célio Cpf');
    await type('nobody', 'There is no such student.');
    await type('770077', 'fits more than one student');
    await page.getByRole('button', { name: 'Gil Gêmeo' }).click();
    await sees(page, 'Checked in. Gil Gêmeo');
    await sees(page, '3 of 30 seats taken');
    expect(await api.all('/refusals?roomId=' + room.id)).toHaveLength(1);

    await press(page, 'Empty the room');
    await press(page.getByRole('dialog'), 'Empty the room');
    await sees(page, 'Nobody is inside');

    const { token } = await api.issue('student', { studentId: twin.id });
    const phone = await browser.open('/', { token, viewport: PHONE });
    await sees(phone, 'Room emptied');
    await press(phone, 'Check out');
    await sees(phone, 'You are checked out.');
    expect((await api.read('/evacuation')).mayBeInside.map((it) => it.name)).not.toContain(
      twin.name,
    );
  });

  test("two administrators edit different days of a room's hours, and both edits stand", async () => {
    const weekdays = { days: ['mon', 'tue', 'wed', 'thu', 'fri'], opens: '08:00', closes: '22:00' };
    const saturday = { days: ['sat'], opens: '08:00', closes: '12:00' };
    const room = await api.room(30, { openingHours: [weekdays, saturday] });
    const page = await browser.open(`/rooms/${room.id}`, { viewport: PHONE });
    await press(page, 'Edit');
    await fill(page, { 'Seat held for (min)': '', 'Typical stay (min)': '90' });
    const later = { ...saturday, closes: '14:00' };
    await api.patch(`/rooms/${room.id}`, room.version, { openingHours: [weekdays, later] });
    await page.getByLabel('Closes').first().fill('21:00');
    await page.keyboard.press('Enter');
    const warning = page.getByRole('alert').filter({ hasText: 'Someone else saved' });
    await eventually(async () => {
      const { y, height } = await warning.boundingBox();
      expect(y).toBeGreaterThan(0);
      expect(y + height).toBeLessThan(PHONE.height);
    });
    expect(await warning.innerText()).not.toContain('replaces');
    await press(page, 'Save');
    await page.getByRole('dialog').waitFor({ state: 'detached' });
    expect(await api.read(`/rooms/${room.id}`)).toMatchObject({
      openingHours: [{ ...weekdays, closes: '21:00' }, later],
      seatHoldMinutes: null,
      typicalStayMinutes: 90,
    });
  });

  test.each(['CLASSROOM', 'LABORATORY'])(
    "the form gives a new %s the API's defaults",
    async (type) => {
      const { id, code, createdAt, updatedAt, ...defaults } = await api.room(5, { type });
      const page = await browser.open('/rooms');
      await press(page, 'New room');
      await fill(page, { Code: `New ${type}`, Seats: '5' });
      await field(page, 'Type').selectOption(type);
      await press(page, 'Save');
      await page.getByRole('dialog').waitFor({ state: 'detached' });
      expect(await api.all(`/rooms?code=New ${type}`)).toMatchObject([defaults]);
    },
  );

  test('rejected offline scans are listed with their own time, malformed ones too', async () => {
    const room = await api.room();
    const unknown = { identificationMethod: 'CARD', identificationValue: 'UNHEARD' };
    await upload(room, [
      { ...unknown, direction: 'in', scannedAt: `${DAY}T07:41:00-03:00` },
      { ...unknown, direction: 'sideways', scannedAt: 'yesterday' },
    ]);
    const page = await browser.open(`/rejected?roomId=${room.id}`, { locale: 'pt-BR' });
    await page.getByRole('row', { name: /07:41.*Entrada.*Aluno não encontrado/ }).waitFor();
    await page.getByRole('row', { name: /malformada/ }).waitFor();
    await expectAccessible(page);
  });

  test('reports show the estimated part beside seat hours and utilisation', async () => {
    const days = ['mon', 'tue', 'wed', 'thu', 'fri', 'sat', 'sun'];
    const room = await api.room(2, {
      timeZone: 'America/Sao_Paulo',
      openingHours: [{ days, opens: '09:00', closes: '19:00' }],
    });
    const [careful, forgetful] = await api.students(2);
    await upload(room, [
      scan(careful, 'in', '09:00'),
      scan(forgetful, 'in', '09:00'),
      scan(careful, 'out', '12:00'),
    ]);
    await api.expectAnalytics(room, { visits: 2, occupancy: 0 });
    const page = await browser.open(`/reports?from=${DAY}&to=${DAY}&roomId=${room.id}`);
    await sees(page, 'of which 2 estimated');
    expect(await figuresOf(page)).toMatchObject({ 'Seat hours': '5', Utilisation: '25%' });
    await sees(panel(page, 'Ranking'), 'of which 10 points estimated');
    await sees(panel(page, 'Busy hours'), '40% of this time is estimated');
    expect(await page.getByTitle('50% estimated').allInnerTexts()).toEqual(['2', '2']);
    await press(page, 'Table');
    await sees(panel(page, 'Timeline'), '5, of which 2 estimated');
  });

  test('a building has one spelling on every page, and a sign shows a full room that would give a seat away', async () => {
    const days = [new Date().getUTCDay() < 3 ? 'fri' : 'mon'];
    await api.room(4, { code: 'G-1', building: 'Galpão' });
    await api.room(5, { code: 'G-2', building: 'galpao', closed: true });
    const openingHours = [{ days, opens: '08:00', closes: '09:00' }];
    await api.room(6, { code: 'G-3', building: 'Galpão', timeZone: 'UTC', openingHours });
    for (const [code, minutesAgo] of [
      ['G-4', 1],
      ['G-5', 60],
    ]) {
      const scannedAt = new Date(Date.now() - minutesAgo * 60_000).toISOString();
      const room = await api.room(1, { code, building: 'Galpão' });
      await upload(room, [{ studentId: (await api.student()).id, direction: 'in', scannedAt }]);
    }
    const page = await browser.open('/sign?building=galpao');
    await eventually(async () =>
      expect(await page.getByRole('listitem').allInnerTexts()).toEqual(
        [/G-1\s+4/, /G-2\s+Closed/, /G-3\s+Closed/, /G-4\s+Full/, /G-5\s+May have seats/].map(
          (it) => expect.stringMatching(it),
        ),
      ),
    );
    for (const path of ['/reports', '/live']) {
      await page.goto(`/#${path}?building=GALPAO`);
      await page.locator('h1', { hasText: new RegExp(path.slice(1), 'i') }).waitFor();
      const options = page.getByLabel('Building').getByRole('option', { name: /galp/i });
      await eventually(async () => expect(await options.allTextContents()).toEqual(['Galpão']));
    }
    await sees(page, '4 Seats free');
  });
}
