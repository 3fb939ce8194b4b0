import type { Extension } from '../../extension.js';

export const bedrock: Extension = {};
