import {
  countsRequests,
  naturalId,
  type ConnectionRule,
  type Connector,
} from '@catraca/connector-kit';
import type { Limit } from '@catraca/limiter';
import type { Connection } from './connection.entities.js';
import { strictest } from './rules.js';

const MAX_TASKS_PER_BUDGET = 512;

type Sharer = Pick<Connection, 'limits' | 'margin'>;

/** Limits that only set side budgets leave those on data calls as they were. */
function dataRules(given: ConnectionRule[][]): ConnectionRule[] | undefined {
  const rules = given.flat().filter(({ budget }) => budget === undefined);
  return rules.length > 0 || given.some(({ length }) => length === 0) ? rules : undefined;
}

/** The limits of one credential. Every connection that uses it obeys the rules of them all. */
export class Budget {
  readonly shared: Limit;
  /** How many tasks a worker keeps going: one set making calls, and one waiting for permits. */
  readonly tasksAtOnce: number;
  private readonly perAccount: Limit;
  private readonly sideRules: ConnectionRule[];

  constructor(
    readonly credentialId: string,
    private readonly connector: Connector,
    sharers: Sharer[],
  ) {
    const given = sharers.flatMap(({ limits }) => (limits ? [limits] : []));
    const rules = strictest(dataRules(given) ?? connector.limits);
    this.sideRules = strictest(given.flat().filter(({ budget }) => budget !== undefined));
    const margin = Math.max(0, ...sharers.map((sharer) => sharer.margin));
    const limitFor = (scope: ConnectionRule['per']): Limit => ({
      key: credentialId,
      rules: rules.filter(({ per }) => per === scope).map(({ per, ...rule }) => rule),
      margin,
    });
    this.shared = limitFor(undefined);
    this.perAccount = limitFor('account');
    const sizes = this.shared.rules.filter(countsRequests).map(({ limit }) => 2 * limit);
    this.tasksAtOnce = Math.min(MAX_TASKS_PER_BUDGET, ...sizes);
  }

  get countsAccounts(): boolean {
    return this.perAccount.rules.length > 0;
  }

  limitsFor(account: string, sideBudget?: string): Limit[] {
    if (sideBudget) return [this.side(sideBudget)];
    if (!this.countsAccounts) return [this.shared];
    return [this.shared, { ...this.perAccount, key: `${this.credentialId}:${naturalId(account)}` }];
  }

  sides(): Map<string, Limit> {
    const names = Object.keys(this.connector.sideBudgets ?? {});
    return new Map(names.map((name) => [name, this.side(name)]));
  }

  side(name: string): Limit {
    const given = this.sideRules
      .filter(({ budget }) => budget === name)
      .map(({ budget, per, ...rule }) => rule);
    const rules = given.length > 0 ? given : this.connector.sideBudgets?.[name];
    if (!rules) throw new Error(`Connector ${this.connector.name} has no budget "${name}".`);
    return { ...this.shared, key: `${this.credentialId}:${name}`, rules };
  }
}
