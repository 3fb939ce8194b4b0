import { fileURLToPath } from 'node:url';

/** The built console. */
export const CONSOLE_FOLDER = fileURLToPath(new URL('../../console/dist', import.meta.url));
