import type { Simulator } from '../simulator.js';

export const ifoodSimulators: Record<string, Simulator> = {};
