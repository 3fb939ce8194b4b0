// The part that loads without Nest or TypeORM, for connectors and for commands that call a server.
export { ROLES, type Credential, type Role } from './access/credential.js';
export { secretFingerprint } from './backup/secret-fingerprint.js';
export { clock } from './clock.js';
export * from './collections.js';
export * from './durations.js';
export * from './http/fields.js';
export * from './http/problem.js';
export * from './http/table-cells.js';
export * from './http/table-upload.js';
export * from './message.js';
export { newId } from './new-id.js';
export { pause } from './pause.js';
export * from './service.js';
export { createDataDir, readKeptSecret } from './settings/kept-secrets.js';
export type { KafkaSettings } from './settings/server-variables.js';
export { loadSettings, readEnvironment, type Settings } from './settings/settings.js';
export { StartupError } from './startup-error.js';
