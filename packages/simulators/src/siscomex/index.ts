import type { Simulator } from '../simulator.js';

export const siscomexSimulators: Record<string, Simulator> = {};
