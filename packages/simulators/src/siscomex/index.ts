import type { Simulator } from '../simulator.js';
import { siscomexOptions } from './options.js';
import { startSiscomex } from './portal.js';

export {
  makeSimulatedDue,
  moveDue,
  simulatedInvoiceKey,
  type SimulatedDue,
} from './declarations.js';
export { startSiscomex, type SiscomexSimulation } from './portal.js';
export { SISCOMEX_USER } from './routes.js';

export const siscomexSimulators: Record<string, Simulator> = {
  siscomex: { options: siscomexOptions, start: startSiscomex },
};
