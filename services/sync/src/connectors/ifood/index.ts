import type { Extension } from '../../extension.js';

export const ifood: Extension = {};
