import { Module } from 'node:module';

/** Node's own `require`: jest's would first compile the 9 MB of TypeScript's parser. */
export const loadNatively = Object.getPrototypeOf(Module).createRequire(__filename);
