import { COLUMN, creatingTables } from '@catraca/platform';

// No foreign keys: visits outlive their rooms and students, and each key would be one more lock.
export const CreateCheckinTables = creatingTables('CreateCheckinTables1798675200100', {
  rooms: {
    columns: {
      id: COLUMN.id,
      code: 'VARCHAR(64) NOT NULL UNIQUE',
      capacity: 'INT NOT NULL',
      type: 'VARCHAR(32) NOT NULL',
      building: 'VARCHAR(200)',
      timeZone: 'VARCHAR(64) NOT NULL',
      occupancy: 'INT NOT NULL',
      createdAt: COLUMN.time,
      updatedAt: COLUMN.time,
      version: COLUMN.version,
    },
  },
  room_versions: {
    columns: { id: 'SERIAL', roomId: COLUMN.reference, state: 'TEXT NOT NULL' },
    indexes: [['roomId']],
  },
  students: {
    columns: {
      id: COLUMN.id,
      matricula: 'VARCHAR(64) NOT NULL UNIQUE',
      name: 'VARCHAR(200) NOT NULL',
      cpf: 'VARCHAR(11) UNIQUE',
      email: 'VARCHAR(254)',
      card: 'VARCHAR(128) UNIQUE',
      active: 'BOOLEAN NOT NULL',
      createdAt: COLUMN.time,
      updatedAt: COLUMN.time,
      version: COLUMN.version,
    },
  },
  roster_links: {
    columns: {
      id: COLUMN.id,
      studentId: COLUMN.reference,
      active: 'BOOLEAN NOT NULL',
      version: COLUMN.version,
    },
    indexes: [['studentId']],
  },
  tokens: {
    columns: {
      id: COLUMN.id,
      role: 'VARCHAR(16) NOT NULL',
      name: 'VARCHAR(200) NOT NULL',
      roomId: 'VARCHAR(64)',
      studentId: 'VARCHAR(64)',
      createdAt: COLUMN.time,
      revokedAt: 'BIGINT',
      version: COLUMN.version,
    },
    indexes: [['roomId'], ['studentId']],
  },
  visits: {
    columns: {
      id: COLUMN.id,
      studentId: COLUMN.reference,
      roomId: COLUMN.reference,
      checkedInAt: COLUMN.time,
      checkedOutAt: 'BIGINT',
      closedBy: 'VARCHAR(32)',
      openStudentId: 'VARCHAR(64) UNIQUE',
      eventTime: COLUMN.time,
      version: COLUMN.version,
    },
    indexes: [
      ['studentId', 'checkedInAt'],
      ['roomId', 'checkedOutAt'],
    ],
  },
  scans: {
    columns: {
      id: 'SERIAL',
      studentId: COLUMN.reference,
      roomId: COLUMN.reference,
      direction: 'VARCHAR(3) NOT NULL',
      method: 'VARCHAR(16)',
      credentialId: COLUMN.reference,
      scannedAt: COLUMN.time,
    },
    indexes: [['studentId', 'scannedAt']],
  },
  receipts: {
    columns: {
      id: COLUMN.id,
      fingerprint: 'VARCHAR(64) NOT NULL',
      reply: 'TEXT NOT NULL',
      createdAt: COLUMN.time,
    },
    indexes: [['createdAt']],
  },
});
