import type { Provider, Type } from '@nestjs/common';
import { DirectoryController } from '../directory/directory.controller.js';
import { ImportQueue } from './import-queue.js';
import { ImportsController } from './imports.controller.js';
import { Imports } from './imports.js';

export const importControllers: Type[] = [ImportsController, DirectoryController];
export const importProviders: Provider[] = [ImportQueue, Imports];
