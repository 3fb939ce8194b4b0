import type { Simulator } from '../simulator.js';
import { ifoodOptions } from './options.js';
import { startIfood } from './server.js';

export { startIfood, type IfoodCall, type IfoodSimulation } from './server.js';
export type { IfoodEntry, IfoodFeed, IfoodShop } from './shops.js';

export const ifoodSimulators: Record<string, Simulator> = {
  ifood: { options: ifoodOptions, start: startIfood },
};
