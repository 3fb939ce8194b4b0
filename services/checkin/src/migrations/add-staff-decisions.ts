import { addingColumn, COLUMN, creatingTables, migration } from '@catraca/platform';

const NAME = 'AddStaffDecisions1798735076596';

const STEPS = [
  creatingTables(NAME, {
    room_closings: {
      columns: { id: COLUMN.id, closed: 'BOOLEAN NOT NULL', decidedAt: COLUMN.time },
    },
  }),
  ...Object.entries({
    suspendedAt: 'BIGINT',
    suspensionPresumed: 'BOOLEAN NOT NULL DEFAULT FALSE',
    removedCards: 'TEXT',
    decidedAt: 'BIGINT',
    addedByHand: 'BOOLEAN NOT NULL DEFAULT FALSE',
  }).map(([column, type]) => addingColumn(NAME, { table: 'students', column, type })),
];

/**
 * Earlier releases did not record who deactivated a student or closed a room. Where it may have
 * been staff, it is taken to be: wrongly keeping a door shut is named in an import's reply and is
 * soon undone, but wrongly opening it would go unseen.
 */
export const AddStaffDecisions = migration(NAME, async (runner) => {
  for (const Step of STEPS) await new Step().up(runner);

  const links = 'SELECT 1 FROM checkin_roster_links link WHERE studentId = checkin_students.id';
  const leftRoster = `EXISTS (${links}) AND NOT EXISTS (${links} AND link.active)`;
  await runner.query(
    'UPDATE checkin_students SET suspendedAt = updatedAt, suspensionPresumed = TRUE ' +
      `WHERE NOT active AND version > 1 AND NOT (${leftRoster})`,
  );
  await runner.query(
    'REPLACE INTO checkin_room_closings (id, closed, decidedAt) ' +
      'SELECT id, closed, updatedAt FROM checkin_rooms WHERE closed',
  );
});
