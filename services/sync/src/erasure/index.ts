import type { Extension } from '../extension.js';

export const erasure: Extension = {};
