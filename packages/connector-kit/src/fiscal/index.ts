// Brazilian tax ids and invoice keys, and users' lists of them.
export * from './companies.js';
export * from './identifiers.js';
export * from './invoice-keys.js';
