import { runArtillery, type Outcome } from './artillery.js';
import { whileSyncing } from './background-job.js';
import { seed, type Seeded, type Size } from './seed.js';
import { whileDatabaseIsSlow } from './slow-database.js';
import type { Play, Target } from './target.js';

interface Scenario extends Size {
  /** Its YAML file, if that has another name. */
  file?: string;
  /** How many replies of 201 each visit gets. */
  repliesPerVisit?: number;
  needsOwnServers?: boolean;
  around?: (play: Play, target: Target, seeded: Seeded) => Promise<Outcome>;
}

const CAMPUS = { rooms: 40, capacity: 200 };

export const SCENARIOS = new Map<string, Scenario>([
  ['steady-day', { ...CAMPUS, students: 300 }],
  ['class-change', { ...CAMPUS, students: 1600 }],
  ['last-seats', { rooms: 1, capacity: 30, students: 200 }],
  ['duplicate-retries', { ...CAMPUS, students: 200, repliesPerVisit: 4 }],
  ['dashboards-during-sync', { ...CAMPUS, students: 150, around: whileSyncing }],
  ['overload', { ...CAMPUS, students: 5400, needsOwnServers: true, around: whileDatabaseIsSlow }],
  ['recovery', { ...CAMPUS, students: 300, needsOwnServers: true, file: 'steady-day' }],
]);

/** Besides its thresholds, a scenario must leave exactly the visits that were acknowledged. */
export async function runScenario(name: string, target: Target): Promise<Outcome> {
  const scenario = SCENARIOS.get(name) as Scenario;
  const seeded = await seed(target.api, scenario);
  const play: Play = (variables) =>
    runArtillery(scenario.file ?? name, seeded.students, {
      CATRACA_URL: target.api.url,
      STAFF_TOKEN: seeded.staffToken,
      OPERATOR_TOKEN: seeded.operatorToken,
      ...variables,
    });
  try {
    const outcome = await (scenario.around?.(play, target, seeded) ?? play());
    const acknowledged =
      (outcome.counters['http.codes.201'] ?? 0) / (scenario.repliesPerVisit ?? 1);
    const counted = await seeded.visits(acknowledged);
    console.log(`${acknowledged} visits were acknowledged, and analytics counts ${counted}.`);
    return { ...outcome, isMet: outcome.isMet && counted === acknowledged };
  } finally {
    await seeded.remove();
  }
}
