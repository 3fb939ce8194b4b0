import { Limiter } from '../../src/index.js';
import { linkTo, stopDate } from '../helpers.js';
import { feedbackConformance } from './feedback.js';
import { permitConformance } from './permits.js';
import { ruleConformance } from './rules.js';

/** What every store must do. `openStore` gives an empty one that reads its time from `Date.now()`. */
export function storeConformance(openStore) {
  const links = [];
  const world = {
    /** Another process on the same store. */
    join(options = {}) {
      const link = linkTo(world.store);
      links.push(link);
      return { link, limiter: new Limiter({ store: link, storeTimeoutMs: 60_000, ...options }) };
    },
  };

  beforeEach(async () => {
    world.clock = stopDate();
    world.store = await openStore();
    world.limiter = world.join().limiter;
  });
  afterEach(() => {
    // Permits that a test left open must not renew themselves into the next one.
    for (const link of links.splice(0)) link.isCut = true;
    jest.restoreAllMocks();
  });

  describe('rules', () => ruleConformance(world));
  describe('permits', () => permitConformance(world));
  describe('feedback and statistics', () => feedbackConformance(world));
}
