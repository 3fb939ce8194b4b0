import {
  DEFAULT_ACCOUNT,
  type Config,
  type ConnectionRule,
  type Connector,
} from '@catraca/connector-kit';
import { publishAudit, readCampusZone } from '@catraca/events';
import {
  clock,
  Database,
  fieldError,
  fieldProblem,
  invalidField,
  message,
  newId,
  parseInput,
  Platform,
  type Credential,
  type Message,
  type Session,
} from '@catraca/platform';
import { Injectable } from '@nestjs/common';
import { addGivenAccounts, replaceAccounts, spelledAsStored } from '../connections/accounts.js';
import { Connection, MemoryRow } from '../connections/connection.entities.js';
import type { LiveConnection } from '../connections/find-connection.js';
import { Setups, refuseUnknownConnector, type Setup, type Sealed } from '../connections/setups.js';
import { Connectors } from '../connections/registry.js';
import { UnreadableSecret, Vault } from '../connections/vault.js';
import { StateRow } from '../hosting/state.entity.js';
import { restartJob } from '../jobs/create-job.js';
import { saveJob } from '../jobs/save-job.js';
import { replaceSchedules } from '../jobs/schedules/store-schedules.js';
import { unfinishedJobs, wakeJobs } from '../jobs/unfinished.js';
import { connectionDeed } from './connection-deeds.js';
import {
  presentConnection,
  type ConnectionChanges,
  type ConnectionView,
  type NewConnection,
} from './connection.schemas.js';

const NOTHING_SEALED: Sealed = { secrets: {}, webhook: null };

export function checkedConfig(connector: Connector, settings: unknown, secrets: unknown): Config {
  const config = {
    settings: parseInput(connector.settings, settings, 'settings'),
    secrets: parseInput(connector.secrets, secrets, 'secrets'),
  };
  const errors = Object.entries(connector.check?.(config) ?? {}).flatMap(([field, said]) =>
    said ? [fieldError(field, said)] : [],
  );
  if (errors.length > 0) throw fieldProblem(400, 'invalid_request', errors);
  return config;
}

const oneOf = (names: string[]): Message =>
  message('not_among', `must be one of ${names.join(', ')}`, { names });

function refuseUnknownBudgets({ sideBudgets = {} }: Connector, limits: ConnectionRule[]): void {
  const names = Object.keys(sideBudgets);
  limits.forEach(({ budget, per }, index) => {
    if (budget === undefined) return;
    const rule = `limits.${index}`;
    if (per) throw invalidField(`${rule}.per`, message('per_budget', 'does not go with budget'));
    if (names.includes(budget)) return;
    const said = names.length > 0 ? oneOf(names) : message('no_budgets', 'is not known here');
    throw invalidField(`${rule}.budget`, said);
  });
}

/** Whose data a connection's calls return. */
function sourceOf(connector: Connector, config: Config): string | null {
  if (connector.source === null) return null;
  return connector.source?.(config) ?? connector.credential(config);
}

/** A watermark or a page's place that was taken on one source would skip rows of another. */
async function leaveOldSource(session: Session, setup: Setup): Promise<void> {
  const { id } = setup.connection;
  await session.run(`DELETE FROM ${session.table(MemoryRow)} WHERE connectionId = ?`, [id]);
  await session.manager.delete(StateRow, { ownerId: id });
  for (const job of await unfinishedJobs(session, id)) {
    if (job.startedAt === null) continue;
    await session.manager.delete(StateRow, { ownerId: job.id });
    await restartJob(session, setup, job);
    await saveJob(session, job);
  }
}

/** Checks and stores new and edited connections. */
@Injectable()
export class Connections {
  constructor(
    private readonly database: Database,
    private readonly platform: Platform,
    private readonly connectors: Connectors,
    private readonly setups: Setups,
    private readonly vault: Vault,
  ) {}

  create(
    { name, connector, ...fields }: NewConnection,
    caller: Credential,
  ): Promise<ConnectionView> {
    const names = this.connectors.all.map((it) => it.name);
    if (!names.includes(connector)) throw invalidField('connector', oneOf(names));
    const id = newId();
    const blank: LiveConnection = {
      id,
      name,
      connector,
      settings: {},
      sealed: this.vault.seal(id, NOTHING_SEALED),
      credentialId: '',
      limits: null,
      margin: 0,
      retry: null,
      timeoutMs: null,
      hasGivenAccounts: false,
      trackDeletions: true,
      sourceChangedAt: 0,
      pausedBecause: null,
      pauseMessage: null,
      createdAt: clock.now(),
      updatedAt: 0,
      version: 0,
    };
    return this.database.transaction(async (session) => {
      if (await session.manager.existsBy(Connection, { name })) {
        const taken = fieldError('name', message('name_taken', 'is taken'));
        throw fieldProblem(409, 'already_exists', [taken]);
      }
      await session.insert(Connection, [blank]);
      const view = await this.save(session, blank, { accounts: null, schedule: null, ...fields });
      await publishAudit(session, caller, connectionDeed(undefined, view, fields));
      return view;
    });
  }

  /** Applies changes to a locked connection, and ends its pause. */
  async save(
    session: Session,
    before: LiveConnection,
    { secrets, webhook, accounts: typed, keepOtherAccounts, schedule, ...plain }: ConnectionChanges,
  ): Promise<ConnectionView> {
    const { id } = before;
    const { connector, problem } = this.connectors.get(before.connector);
    refuseUnknownConnector({ problem });
    refuseUnknownBudgets(connector, plain.limits ?? []);
    const kept = this.readable(before, secrets !== undefined);
    const settings = plain.settings ?? before.settings;
    const config = checkedConfig(connector, settings, secrets ?? kept.secrets);
    const source = sourceOf(connector, config);
    const isNewSource =
      before.version > 0 &&
      source !== null &&
      (kept === NOTHING_SEALED ||
        source !== sourceOf(connector, { settings: before.settings, secrets: kept.secrets }));
    const accounts = typed && (await spelledAsStored(session, id, connector, typed));
    // A connector that finds its own accounts goes on doing so when some are only added.
    const keepsOrigin =
      accounts === undefined || (accounts && keepOtherAccounts && connector.steps.discover);
    const connection: LiveConnection = {
      ...before,
      ...plain,
      settings: config.settings,
      sealed: this.vault.seal(id, {
        secrets: config.secrets,
        webhook: webhook === undefined ? kept.webhook : webhook,
      }),
      credentialId: this.vault.digest(connector.credential(config)),
      hasGivenAccounts: keepsOrigin ? before.hasGivenAccounts : accounts !== null,
      sourceChangedAt: isNewSource ? clock.now() : before.sourceChangedAt,
      updatedAt: clock.now(),
      version: before.version + 1,
    };
    await session.update(Connection, [connection], Object.keys(connection) as (keyof Connection)[]);

    // Applying a file again says `accounts: null`, which must not drop those that were discovered.
    const keepsDiscovered = accounts === null && before.version > 0 && !before.hasGivenAccounts;
    if (accounts && keepOtherAccounts) await addGivenAccounts(session, before, accounts);
    else if (accounts !== undefined && !keepsDiscovered) {
      const implied = connector.steps.discover ? [] : [{ id: DEFAULT_ACCOUNT }];
      await replaceAccounts(session, id, accounts ?? implied, connector.rediscovers?.(config));
    }
    if (schedule !== undefined) {
      const { timeZone } = await readCampusZone(session, this.platform.settings);
      const schedules = (schedule ?? connector.schedules ?? []).map((it, index) => {
        parseInput(connector.input, it.input ?? {}, 'schedule', String(index), 'input');
        return { timeZone, ...it };
      });
      await replaceSchedules(session, id, schedules);
    }
    const setup = await this.setups.one(session, connection);
    if (isNewSource) await leaveOldSource(session, setup);
    await wakeJobs(session, connection);
    return presentConnection(session, setup);
  }

  /** Secrets that cannot be opened any more can still be replaced. */
  private readable({ id, sealed }: Connection, areReplaced: boolean): Sealed {
    try {
      return this.vault.open(id, sealed);
    } catch (error) {
      if (!(error instanceof UnreadableSecret)) throw error;
      if (!areReplaced) throw invalidField('secrets', error.message);
      return NOTHING_SEALED;
    }
  }
}
