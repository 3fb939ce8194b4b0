import { z } from 'zod';
import type { Connector } from '../connector.js';
import type { Config, Context } from '../context.js';
import { DEFAULT_ACCOUNT, textOf, type Account, type NewTask } from '../outcome.js';
import type { LoginRecipe } from '../provider-client.js';
import type { ReportRow } from '../reports.js';
import { fakeClient, type Call, type Provider } from './fake-provider.js';
import { TestJob } from './test-job.js';
import { needsServer, TestStore } from './test-store.js';

export interface TestOptions extends Partial<Config> {
  accounts?: Account[];
  provider: Provider;
}

function named<T extends { name: string }>(all: T[] | undefined, name: string): T {
  const found = all?.find((it) => it.name === name);
  if (!found) throw new Error(`The connector declares no "${name}"`);
  return found;
}

/** A connection whose provider is a function. What it stores lasts from one job to the next. */
export class TestConnection extends TestStore {
  readonly calls: Call[] = [];
  private readonly logins = new Map<string, unknown>();
  private config!: Config;

  constructor(
    private readonly connector: Connector,
    private readonly options: TestOptions,
  ) {
    super(connector.index);
    this.save({ accounts: options.accounts });
    this.edit(options);
  }

  /** Replaces the settings and the secrets. It throws if the connector refuses them. */
  edit({ settings = {}, secrets = {} }: Partial<Config>): void {
    const { connector } = this;
    this.config = {
      settings: connector.settings.parse(settings),
      secrets: connector.secrets.parse(secrets),
    };
    for (const [field, fault] of Object.entries(connector.check?.(this.config) ?? {})) {
      if (fault) throw new Error(`${field} ${textOf(fault)}`);
    }
  }

  /** Runs a job to its end, from `first` if given. */
  async run(input: unknown = {}, first: NewTask = { step: 'start' }): Promise<TestJob> {
    const { connector } = this;
    const parsed = connector.input.parse(input);
    const job = new TestJob(connector, this, (id) => this.context(id), parsed);
    const discovers =
      connector.steps.discover &&
      (!this.options.accounts || connector.rediscovers?.(this.config, parsed));
    if (discovers) await job.run([{ step: 'discover' }]);
    const accounts = discovers || this.accounts.size > 0 ? this.accounts.keys() : [DEFAULT_ACCOUNT];
    return job.run([...accounts].map((account) => ({ ...first, account })));
  }

  /** All of a report's rows. `job` is a job's id, as in the report's URL. */
  async report(
    name: string,
    { job, ...filters }: Record<string, string> = {},
  ): Promise<ReportRow[]> {
    const report = named(this.connector.reports, name);
    const checked = (report.filters ?? z.object({})).strict().parse(filters);
    const rows = [];
    for await (const row of report.rows({ ...this.context(), job }, checked)) rows.push(row);
    return rows;
  }

  async action(name: string, input: unknown = {}): Promise<object | void> {
    const action = named(this.connector.actions, name);
    return action.run(
      {
        ...this.context(),
        commit: (changes) => {
          this.save(changes);
          changes.removedLogins?.forEach((login) => this.logins.delete(login));
          return Promise.resolve();
        },
        startJob: async (given) => (await this.run(given)).id,
        jobStatus: needsServer,
      },
      action.input.parse(input),
    );
  }

  private context(ownJob?: string): Context {
    const { connector, config, logins } = this;
    const urls = [connector.urls(config.settings), connector.secretUrls?.(config.secrets)].flat();
    const origins = urls.flatMap((it) => (it ? new URL(it).origin : []));
    return {
      ...config,
      connection: 'test',
      http: fakeClient(this.options.provider, origins, this.calls),
      async login<Value>(recipe: LoginRecipe<Value>, { renew } = { renew: false }) {
        const last = logins.get(recipe.name) as Value | undefined;
        if (renew || last === undefined)
          logins.set(recipe.name, (await recipe.perform(last)).value);
        return logins.get(recipe.name) as Value;
      },
      limit: { key: 'test', rules: connector.limits },
      sideLimit: (key) => ({ key, rules: connector.sideBudgets?.[key] ?? [] }),
      timeoutMs: connector.call.timeoutMs,
      stored: this.stored,
      state: (collection, job = ownJob) => this.entries(collection, job),
      files: new Proxy({} as never, { get: needsServer }),
      documents: new Proxy({} as never, { get: needsServer }),
    };
  }
}
