import type { Command } from 'commander';

export const addFiscalCommands: (program: Command) => void = () => undefined;
