import type { Extension } from '../../extension.js';

export const siscomex: Extension = {};
