import type { Extension } from '../../extension.js';

export const sieg: Extension = {};
