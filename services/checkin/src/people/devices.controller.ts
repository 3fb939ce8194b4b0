import {
  Allow,
  Background,
  Caller,
  Database,
  IfMatch,
  isoTime,
  listRows,
  message,
  notFound,
  pageQuerySchema,
  pageSchema,
  Platform,
  refuseStale,
  Replies,
  timeField,
  type Credential,
  type Page,
  type PageQuery,
} from '@catraca/platform';
import { Body, Controller, Get, Param, Patch, Query } from '@nestjs/common';
import { IsNull } from 'typeorm';
import { z } from 'zod';
import { audit } from '../audit/audit.js';
import { tokenDeed } from './token-deed.js';
import { Token } from './token.entities.js';
import { presentToken, tokenFields, tokenSchema } from './token.schemas.js';

const STORE_EVERY_MS = 30_000;

const deviceSchema = tokenSchema
  .extend({ lastSeenAt: timeField.nullable().describe('When check-in last heard from it.') })
  .meta({ id: 'Device' });
type Device = z.infer<typeof deviceSchema>;

const renamingSchema = z.strictObject({ name: tokenFields.name });

const presentDevice = (token: Token): Device => ({
  ...presentToken(token),
  lastSeenAt: isoTime(token.lastSeenAt),
});

/** Kiosks and signs. Revoking a device's token unpairs it. */
@Controller('devices')
export class DevicesController {
  constructor(
    private readonly database: Database,
    private readonly platform: Platform,
    background: Background,
  ) {
    background.repeat('checkin:last-heard', STORE_EVERY_MS, () => this.storeLastHeard());
  }

  @Get()
  @Allow('admin')
  @Replies(200, 'List the kiosks and signs that are paired', pageSchema(deviceSchema))
  async list(@Query({ schema: pageQuerySchema }) query: PageQuery): Promise<Page<Device>> {
    await this.storeLastHeard();
    const paired = { ...query, kind: 'device', revokedAt: IsNull() } as const;
    return listRows(this.database, Token, paired, presentDevice);
  }

  @Patch(':id')
  @Allow('admin')
  @Replies(200, 'Rename a device', deviceSchema)
  rename(
    @Param('id') id: string,
    @IfMatch() version: number,
    @Body({ schema: renamingSchema }) { name }: z.infer<typeof renamingSchema>,
    @Caller() caller: Credential,
  ): Promise<Device> {
    return this.database.transaction(async (session) => {
      const [device] = await session.lock(Token, [id]);
      if (device?.kind !== 'device') throw notFound('device');
      refuseStale(device, version);
      const renamed = { ...device, name, version: device.version + 1 };
      await session.update(Token, [renamed], ['name', 'version']);
      const deed = tokenDeed(message('device.renamed', 'Renamed a device'), renamed, { name });
      await audit(session, caller, { ...deed, before: { name: device.name } });
      return presentDevice(renamed);
    });
  }

  /** If it fails, those times are lost, and the devices are heard again within a minute. */
  private async storeLastHeard(): Promise<void> {
    const heard = this.platform.lastHeard.take();
    if (heard.size === 0) return;
    await this.database.transaction(async (session) => {
      const rows = await session.lock(Token, [...heard.keys()], 'skip', ['id', 'lastSeenAt']);
      const later = rows.map(({ id, lastSeenAt }) => ({
        id,
        // Another replica may have heard it since.
        lastSeenAt: Math.max(lastSeenAt ?? 0, heard.get(id) ?? 0),
      }));
      await session.update(Token, later, ['lastSeenAt']);
    });
  }
}
