import {
  addingColumn,
  AddRevocationEnds,
  COLUMN,
  CreateRevocations,
  creatingTables,
  renamingColumn,
  Revocation,
} from '@catraca/platform';
import { Column, Entity, PrimaryColumn } from 'typeorm';

/** Events that were committed with their data and are not yet safe with the bus. */
@Entity('outbox')
export class OutboxRow {
  @PrimaryColumn('bigint') id!: number;
  @Column('varchar') topic!: string;
  /** Of the first event. */
  @Column('varchar') key!: string;
  /** An event on each line. */
  @Column('text') payloads!: string;
  @Column('int') events!: number;
  @Column('bigint') createdAt!: number;
  /** Only on a row of one event. */
  @Column('text', { nullable: true }) parkedBecause!: string | null;
}

/** An event that this service has applied. */
@Entity('inbox')
export class InboxRow {
  @PrimaryColumn('varchar') id!: string;
  @Column('bigint') handledAt!: number;
}

@Entity('dead_letters')
export class DeadLetter {
  /** A hash of the message, so that a redelivery adds no second row. */
  @PrimaryColumn('varchar') id!: string;
  @Column('varchar') topic!: string;
  @Column('text') key!: string;
  @Column('text') payload!: string;
  @Column('text') cause!: string;
  @Column('bigint') failedAt!: number;
}

/** The consumer's generation, and its next offset in each Kafka partition. */
@Entity('consumer_state')
export class ConsumerState {
  @PrimaryColumn('varchar') id!: string;
  @Column('varchar') value!: string;
}

const CreateEventTables = creatingTables('CreateEventTables1798675200001', {
  outbox: {
    columns: {
      id: 'SERIAL',
      topic: 'VARCHAR(64) NOT NULL',
      key: 'VARCHAR(64) NOT NULL',
      payload: 'MEDIUMTEXT NOT NULL',
      createdAt: COLUMN.time,
      parkedBecause: 'TEXT',
    },
  },
  inbox: { columns: { id: COLUMN.id, handledAt: COLUMN.time }, indexes: [['handledAt']] },
  dead_letters: {
    columns: {
      id: COLUMN.id,
      topic: 'VARCHAR(64) NOT NULL',
      key: 'TEXT NOT NULL',
      payload: 'MEDIUMTEXT NOT NULL',
      cause: 'TEXT NOT NULL',
      failedAt: COLUMN.time,
    },
    indexes: [['failedAt']],
  },
  consumer_state: {
    columns: { id: 'VARCHAR(255) NOT NULL PRIMARY KEY', value: 'VARCHAR(64) NOT NULL' },
  },
});

const CountOutboxEvents = addingColumn('CountOutboxEvents1798784000001', {
  table: 'outbox',
  column: 'events',
  type: 'INT NOT NULL DEFAULT 1',
});

/** The new name also stops a replica of 0.2.0, which would send a whole row as one event. */
const RenameOutboxPayload = renamingColumn('RenameOutboxPayload1798784000002', {
  table: 'outbox',
  column: 'payload',
  to: 'payloads',
});

/** The tables that every service has a copy of. */
export const COMMON_ENTITIES = [Revocation, OutboxRow, InboxRow, DeadLetter, ConsumerState];
export const COMMON_MIGRATIONS = [
  CreateRevocations,
  CreateEventTables,
  ...AddRevocationEnds,
  CountOutboxEvents,
  RenameOutboxPayload,
];
