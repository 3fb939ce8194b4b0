import type { Extension } from './extension.js';
import { ifood } from './ifood/index.js';
import { sieg } from './sieg/index.js';

export const EXTENSIONS: Extension[] = [{ connector: sieg }, ifood];
