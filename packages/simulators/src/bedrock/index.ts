import type { Simulator } from '../simulator.js';

export const bedrockSimulators: Record<string, Simulator> = {};
