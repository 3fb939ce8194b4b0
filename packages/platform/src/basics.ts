// The part that loads without Nest or TypeORM, for commands that only talk to a server.
export { ROLES, type Credential, type Role } from './access/credential.js';
export { secretFingerprint } from './backup/secret-fingerprint.js';
export { pause } from './pause.js';
export * from './service.js';
export { createDataDir, readKeptSecret } from './settings/kept-secrets.js';
export type { KafkaSettings } from './settings/server-variables.js';
export { loadSettings, readEnvironment, type Settings } from './settings/settings.js';
export { StartupError } from './startup-error.js';
