import type { Command } from 'commander';

export const addImportCommands: (program: Command) => void = () => undefined;
