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
import { Body, Controller, Delete, Get, Param, Put, Query } from '@nestjs/common';
import { findConnection, lockConnectionById } from '../connections/find-connection.js';
import { UnreadableSecret, Vault } from '../connections/vault.js';
import { addressOf, ownerOf } from './access.js';
import { parseAddress, publicUrl, type Address } from './databases/address.js';
import { withUserDatabase } from './databases/connect.js';
import { DestinationFault } from './databases/faults.js';
import type { UserDatabase } from './databases/user-database.js';
import { Destination, sealIdOf } from './destination.entity.js';
import {
  destinationSchema,
  destinationSettingsSchema,
  leavingSchema,
  type DestinationSettings,
  type DestinationView,
  type Leaving,
} from './destination.schemas.js';
import { DESTINATIONS_CHANNEL } from './runner.js';
import { presentDestination } from './status.js';
import { dropTables } from './tables/erase.js';
import { defaultPrefix } from './tables/names.js';
import { claimPrefix } from './tables/progress.js';

async function destinationOf(session: Session, id: string): Promise<Destination | undefined> {
  return (await session.findBy(Destination, 'id', [id]))[0];
}

async function visit<T>(address: Address, work: (theirs: UserDatabase) => Promise<T>): Promise<T> {
  try {
    return await withUserDatabase(address, work);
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
    @Query({ schema: leavingSchema }) leaving: Leaving,
  ): Promise<DestinationView> {
    const { id } = await this.database.read((session) => findConnection(session, name));
    const old = await this.database.read((session) => destinationOf(session, id));
    const address = parseAddress(settings.url, settings.certificateAuthority);
    const url = publicUrl(address);
    const given = settings.password || address.password;
    // A stored password is sent to no other server, and with no weaker TLS, than it was given for.
    const password = given || (old?.url === url ? this.storedAddress(old).password : '');
    const tablePrefix = settings.tablePrefix ?? old?.tablePrefix ?? defaultPrefix(name);
    const owner = { connectionId: id, prefix: tablePrefix };
    await visit({ ...address, password }, (theirs) => claimPrefix(theirs, owner));

    const isMoved = old?.url !== url || old.tablePrefix !== tablePrefix;
    const dropped = leaving.dropTables && isMoved ? old : undefined;
    return this.commitDropping(dropped, async (session) => {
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
        after: {
          ...forTrail(destination),
          ...(given && { password: HIDDEN }),
          ...(dropped && { dropTables: true }),
        },
      });
      session.notifications.add(DESTINATIONS_CHANNEL);
      return presentDestination(session, destination);
    });
  }

  @Delete()
  @Allow('admin')
  @Replies(204, 'Stop writing to the destination, and leave or drop its tables')
  async remove(
    @Caller() caller: Credential,
    @Param('name') name: string,
    @Query({ schema: leavingSchema }) leaving: Leaving,
  ): Promise<void> {
    const { id } = await this.database.read((session) => findConnection(session, name));
    const old = await this.database.read((session) => destinationOf(session, id));
    const dropped = leaving.dropTables ? old : undefined;
    await this.commitDropping(dropped, async (session) => {
      await lockConnectionById(session, id);
      const destination = await destinationOf(session, id);
      if (!destination) throw notFound('destination');
      await session.delete(Destination, [id]);
      await publishAudit(session, caller, {
        action: message('destination.removed', "Removed a connection's destination"),
        subject: { type: 'connection', id: name, name },
        before: forTrail(destination),
        after: dropped && { dropTables: true },
      });
      session.notifications.add(DESTINATIONS_CHANNEL);
    });
  }

  /** If the tables of `dropped` cannot be dropped, nothing changes, so that it can be tried again. */
  private commitDropping<T>(
    dropped: Destination | undefined,
    change: (session: Session) => Promise<T>,
  ): Promise<T> {
    const commit = (): Promise<T> => this.database.transaction(change);
    if (!dropped) return commit();
    return visit(this.storedAddress(dropped), (it) => dropTables(it, ownerOf(dropped), commit));
  }

  private storedAddress(destination: Destination): Address {
    try {
      return addressOf(destination, this.vault);
    } catch (error) {
      throw error instanceof UnreadableSecret ? invalidField('password', error.message) : error;
    }
  }
}
