import { hash } from 'node:crypto';
import { HIDDEN, publishAudit } from '@catraca/events';
import {
  Allow,
  Caller,
  clock,
  Database,
  fieldError,
  invalidField,
  message,
  newId,
  notFound,
  Problem,
  Replies,
  type Credential,
  type Session,
} from '@catraca/platform';
import { Body, Controller, Delete, Get, Param, Put } from '@nestjs/common';
import {
  findConnection,
  lockConnection,
  lockConnectionById,
} from '../connections/find-connection.js';
import { UnreadableSecret, Vault } from '../connections/vault.js';
import { parseAddress, publicUrl, type Address } from './databases/address.js';
import { withUserDatabase } from './databases/connect.js';
import { DestinationFault } from './databases/faults.js';
import { Destination, sealIdOf } from './destination.entity.js';
import {
  destinationSchema,
  destinationSettingsSchema,
  type DestinationSettings,
  type DestinationView,
} from './destination.schemas.js';
import { DESTINATIONS_CHANNEL } from './runner.js';
import { presentDestination } from './status.js';
import { defaultPrefix } from './tables/names.js';
import type { Owner } from './tables/ownership.js';
import { claimPrefix } from './tables/progress.js';

async function destinationOf(session: Session, id: string): Promise<Destination | undefined> {
  return (await session.findBy(Destination, 'id', [id]))[0];
}

async function tryOut(address: Address, owner: Owner): Promise<void> {
  try {
    await withUserDatabase(address, (database) => claimPrefix(database, owner));
  } catch (error) {
    if (!(error instanceof DestinationFault)) throw error;
    const errors = [fieldError(error.field, error.said)];
    throw new Problem(422, 'destination_unusable', error.said, { errors });
  }
}

/** A bundle of certificates is too long for the trail, so its hash stands for it. */
function forTrail({
  url,
  tablePrefix,
  certificateAuthority: pem,
}: Destination): Record<string, unknown> {
  return { url, tablePrefix, certificateAuthority: pem && hash('sha256', pem) };
}

@Controller('connections/:name/destination')
export class DestinationsController {
  constructor(
    private readonly database: Database,
    private readonly vault: Vault,
  ) {}

  @Get()
  @Allow('operator')
  @Replies(200, "Read a connection's destination, with its lag and tables", destinationSchema)
  get(@Param('name') name: string): Promise<DestinationView> {
    return this.database.read(async (session) => {
      const destination = await destinationOf(session, (await findConnection(session, name)).id);
      if (!destination) throw notFound('destination');
      return presentDestination(session, destination);
    });
  }

  @Put()
  @Allow('admin')
  @Replies(200, 'Try a database, and keep tables in it in step from now on', destinationSchema)
  async set(
    @Caller() caller: Credential,
    @Param('name') name: string,
    @Body({ schema: destinationSettingsSchema }) settings: DestinationSettings,
  ): Promise<DestinationView> {
    const { id } = await this.database.read((session) => findConnection(session, name));
    const old = await this.database.read((session) => destinationOf(session, id));
    const address = parseAddress(settings.url, settings.certificateAuthority);
    const url = publicUrl(address);
    const given = settings.password || address.password;
    // A stored password is sent to no other server, and with no weaker TLS, than it was given for.
    const password = given || (old?.url === url ? this.passwordOf(old) : '');
    const tablePrefix = settings.tablePrefix ?? old?.tablePrefix ?? defaultPrefix(name);
    await tryOut({ ...address, password }, { connectionId: id, prefix: tablePrefix });

    return this.database.transaction(async (session) => {
      await lockConnectionById(session, id);
      const before = await destinationOf(session, id);
      const same = before?.url === url && before.tablePrefix === tablePrefix ? before : undefined;
      const destination: Destination = {
        id,
        url,
        sealed: this.vault.seal(sealIdOf(id), password),
        certificateAuthority: address.certificateAuthority ?? null,
        tablePrefix,
        revision: newId(),
        updatedAt: clock.now(),
        progress: same?.progress ?? null,
        reachedAt: same?.reachedAt ?? null,
        fault: same?.fault ?? null,
      };
      await session.upsert(Destination, [destination]);
      await publishAudit(session, caller, {
        action: message('destination.set', "Set a connection's destination"),
        subject: { type: 'connection', id: name, name },
        before: before && forTrail(before),
        after: { ...forTrail(destination), ...(given && { password: HIDDEN }) },
      });
      session.notifications.add(DESTINATIONS_CHANNEL);
      return presentDestination(session, destination);
    });
  }

  @Delete()
  @Allow('admin')
  @Replies(204, 'Stop writing to the destination, and leave its tables as they are')
  remove(@Caller() caller: Credential, @Param('name') name: string): Promise<void> {
    return this.database.transaction(async (session) => {
      const { id } = await lockConnection(session, name);
      const destination = await destinationOf(session, id);
      if (!destination) throw notFound('destination');
      await session.delete(Destination, [id]);
      await publishAudit(session, caller, {
        action: message('destination.removed', "Removed a connection's destination"),
        subject: { type: 'connection', id: name, name },
        before: forTrail(destination),
      });
      session.notifications.add(DESTINATIONS_CHANNEL);
    });
  }

  private passwordOf({ id, sealed }: Destination): string {
    try {
      return this.vault.open(sealIdOf(id), sealed);
    } catch (error) {
      throw error instanceof UnreadableSecret ? invalidField('password', error.message) : error;
    }
  }
}
