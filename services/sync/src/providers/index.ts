import type { Extension } from './extension.js';

export const EXTENSIONS: Extension[] = [];
