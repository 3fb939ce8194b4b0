import type { Simulator } from '../simulator.js';

export const siegSimulators: Record<string, Simulator> = {};
