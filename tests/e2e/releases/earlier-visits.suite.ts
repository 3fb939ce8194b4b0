import { isCluster } from '../support/deployment.js';
import { runSql } from '../support/dumps.js';

/** Makes one of the two visits of two hours in analytics' kept data a forgotten one, measured already. */
export const FORGOTTEN_VISIT = [
  "UPDATE analytics_visits SET closedBy = 'max_stay', checkedOutAt = checkedInAt + 43200000 " +
    "WHERE closedBy = 'staff' AND studentId IS NULL",
  'DELETE FROM analytics_stale_days',
];

export function earlierVisits(installation) {
  async function expectRebuilt() {
    const days = 'from=2026-12-28&to=2026-12-29';
    for (const report of [
      'utilisation?by=building',
      'timeline?building=bloco acao',
      'timeline?interval=week',
    ]) {
      expect((await installation.api.read(`/analytics/${report}&${days}`)).total).toMatchObject({
        visits: 2,
        autoClosedVisits: 1,
        seatHours: 4,
        estimatedSeatHours: 2,
        peak: 2,
      });
    }
  }

  test('its figures are worked out again, with forgotten visits as estimates', expectRebuilt);

  test('its rooms give no seat away, and ask for no door code', async () => {
    expect(await installation.api.all('/rooms?code=A-101')).toMatchObject([
      {
        type: 'CLASSROOM',
        seatHoldMinutes: null,
        typicalStayMinutes: 120,
        doorCodeRequired: false,
      },
    ]);
  });

  if (isCluster) {
    test('a replica of that release can no longer store its figures', async () => {
      for (const table of ['analytics_room_rollups', 'analytics_group_days']) {
        const asItWould = `UPDATE ${table} SET figures = '{"visits":2,"seatMs":50400000}'`;
        await expect(runSql(installation.databaseUrl, asItWould)).rejects.toThrow('_estimates');
      }
    });

    test("the migrations of a visit's ends can run again", async () => {
      await installation.process.kill();
      await runSql(
        installation.databaseUrl,
        "DELETE FROM checkin_migrations WHERE name REGEXP '^(AddSeatHold|CreateEmptyings|IndexVisits)';" +
          "DELETE FROM analytics_migrations WHERE name REGEXP '^(AddLastSeen|Remeasure)'",
      );
      await installation.process.start();
      await expectRebuilt();
    });
  }
}
