import { Column, Entity, PrimaryColumn } from 'typeorm';

/** News for a connection's webhook, written in the transaction that it tells of. */
@Entity('webhook_calls')
export class WebhookCall {
  @PrimaryColumn('varchar') id!: string;
  @Column('varchar') connectionId!: string;
  @Column('text') body!: string;
  @Column('int') attempts!: number;
  @Column('bigint') dueAt!: number;
}
