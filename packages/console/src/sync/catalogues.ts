import { preview, signs } from './connections/preview-messages.js';
import { stages, sync, units, waits } from './messages.js';

export const syncCatalogues = { preview, signs, stages, sync, units, waits };
