import { DAY_MS } from '@catraca/platform/basics';
import { expectAccessible } from '../support/accessibility.js';
import { PHONE, press, sees } from '../support/browser.js';
import { eventually } from '../support/eventually.js';
import { downloaded, field, figuresOf, fill, HOSTILE, panel, rowsOf } from './pages.js';

/** Of the week before last. 1970 began on a Thursday. */
const MONDAY = (7 * Math.floor(Date.now() / DAY_MS / 7) - 17) * DAY_MS;
const date = (weekday) => new Date(MONDAY + weekday * DAY_MS).toISOString().slice(0, 10);
const WEEK = `/reports?from=${date(0)}&to=${date(6)}`;

export function reports({ api }, browser) {
  test('with no visits the page says so', async () => {
    await sees(await browser.open('/reports'), 'No visits to report');
  });

  describe('of a known week', () => {
    // Each room is open 50 hours. The busy one has 4 people for 2 hours, and the quiet one 1 for 1.
    beforeAll(async () => {
      const openingHours = [
        { days: ['mon', 'tue', 'wed', 'thu', 'fri'], opens: '08:00', closes: '18:00' },
      ];
      const busy = await api.room(4, { code: HOSTILE, building: 'Annex', openingHours });
      const quiet = await api.room(4, { code: 'Quiet', building: 'Main', openingHours });
      const students = await api.students(4);
      const visit = (student, room, weekday, from, to) =>
        api.ok('POST', '/visits', {
          studentId: student.id,
          roomId: room.id,
          checkedInAt: `${date(weekday)}T${from}:00:00-03:00`,
          checkedOutAt: `${date(weekday)}T${to}:00:00-03:00`,
          reason: 'From the paper list',
        });
      // A room's hours count from its first visit.
      for (const room of [busy, quiet])
        await visit(students[room === busy ? 0 : 1], room, -7, 10, 11);
      for (const student of students) await visit(student, busy, 0, 10, 12);
      await visit(students[0], quiet, 2, 15, 16);
      await api.expectAnalytics(busy, { visits: 5 });
      await api.expectAnalytics(quiet, { visits: 2 });
    });

    test('a viewer sees its figures in every report, and saves them as CSV', async () => {
      const page = await browser.open('/reports', { token: (await api.issue('viewer')).token });
      await fill(page, { From: date(0), To: date(6) });
      await eventually(async () =>
        expect(await figuresOf(page)).toEqual({
          Visits: '5',
          Students: '4',
          'Average stay (min)': '108',
          'Most at once': '4',
          'Seat hours': '9',
          Utilisation: '2.3%',
          'Turned away': '0',
        }),
      );
      const [timeline, heatmap, ranking] = ['Timeline', 'Busy hours', 'Ranking'].map((it) =>
        panel(page, it),
      );
      await timeline.getByRole('img', { name: 'Seat hours over time' }).waitFor();
      await expectAccessible(page);

      await press(timeline, 'Table');
      await eventually(async () => {
        expect((await rowsOf(timeline)).map((row) => row[1]).join()).toBe('8,0,1,0,0,0,0');
        expect((await rowsOf(heatmap)).slice(0, 3).map((row) => row.join(' '))).toEqual([
          'Mon 0 0 4 4 0 0 0 0 0 0 0',
          'Tue 0 0 0 0 0 0 0 0 0 0 0',
          'Wed 0 0 0 0 0 0 0 1 0 0 0',
        ]);
      });
      await field(ranking, 'Order').selectOption('underused');
      await eventually(async () =>
        expect(await rowsOf(ranking)).toEqual([
          ['QuietMain', '0.5%', '2%', '25%', '1', '1', '0'],
          [`${HOSTILE}Annex`, '4%', '4%', '100%', '4', '4', '0'],
        ]),
      );

      const { name, text } = await downloaded(ranking, 'CSV');
      expect(name).toBe(`utilisation-${date(0)}-${date(6)}.csv`);
      expect(text).toMatch(/,Quiet,Main,.*,0\.005,0\r\n.*,Annex,.*,0\.04,0\r\n$/);

      await field(page, 'Building').selectOption('Main');
      await page.reload();
      await eventually(async () => expect(await figuresOf(page)).toMatchObject({ Visits: '1' }));
      await fill(page, { From: date(7) });
      await sees(page, 'The period must end on or after its first day');
    });

    test('they fit a phone, in Portuguese', async () => {
      const page = await browser.open(WEEK, { viewport: PHONE, locale: 'pt-BR' });
      await sees(page, '2,3%');
      await eventually(async () =>
        expect((await rowsOf(panel(page, 'Horários de movimento')))[2].join(' ')).toBe(
          '10h 4 0 0 0 0 0 0',
        ),
      );
      await expectAccessible(page);
    });
  });
}
