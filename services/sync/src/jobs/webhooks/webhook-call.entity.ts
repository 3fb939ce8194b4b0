import { Column, Entity, PrimaryColumn } from 'typeorm';

/** A call owed to a connection's webhook, written in the same transaction as the job's change. */
@Entity('webhook_calls')
export class WebhookCall {
  @PrimaryColumn('varchar') id!: string;
  @Column('varchar') connectionId!: string;
  @Column('text') body!: string;
  @Column('int') attempts!: number;
  @Column('bigint') dueAt!: number;
}
