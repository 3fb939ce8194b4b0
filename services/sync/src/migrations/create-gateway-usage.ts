import { COLUMN, creatingTables } from '@catraca/platform';

export const CreateGatewayUsage = creatingTables('CreateGatewayUsage1798765000001', {
  gateway_usage: {
    columns: {
      id: COLUMN.id,
      connection: COLUMN.reference,
      startsAt: COLUMN.time,
      tokenId: COLUMN.reference,
      tokenName: 'VARCHAR(255)',
      sharePercent: 'INT',
      spent: 'TEXT NOT NULL',
    },
    indexes: [['connection', 'startsAt'], ['startsAt']],
  },
});
