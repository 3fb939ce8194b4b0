import { join } from 'node:path';
import {
  message,
  Problem,
  textField,
  words,
  z,
  type ReportContext,
  type ReportFile,
} from '@catraca/connector-kit';
import { ArchiveReader } from '../adoption/disk.js';
import type { FoundDocument, Whereabouts } from '../adoption/found.js';
import type { DocumentData } from '../archive/archived.js';
import { cancellationName, type EventData } from '../archive/filing.js';
import { avoiding, DIRECTION_FOLDERS, documentPaths, eventPath } from '../archive/layout.js';
import { isClosed, summaryText, type MonthData } from '../archive/summary.js';
import { taxIdOf } from '../companies/company.js';
import { directionOf } from '../roles.js';
import { monthField, type Settings } from '../settings.js';
import { lastPlaceOf } from './place.js';

const filters = z.object({ account: textField(128), month: monthField });
type Filters = z.infer<typeof filters>;

/** By a file's path in the ZIP, every place where it should be on the disk. */
type Sources = Map<string, Whereabouts[]>;

function pathInZip(key: string, { type, roles }: Pick<FoundDocument, 'type' | 'roles'>): string {
  const direction = directionOf(roles);
  return [type, direction && DIRECTION_FOLDERS[direction], `${key}.xml`].filter(Boolean).join('/');
}

/** A page at a time: the archived documents, then those only adopted, each with its cancellation. */
async function* sourcesOf(
  { stored, settings }: ReportContext<Settings>,
  { account, month }: Filters,
  folder: string,
): AsyncGenerator<Sources> {
  const inArchive = (paths: string[], data: EventData | DocumentData): Whereabouts[] =>
    avoiding(paths, data.takenPaths).map((path) => ({
      path: join(settings.archiveDir, path),
      sha256: data.sha256,
    }));

  async function sourcesFor(keys: string[]): Promise<Sources> {
    const sources: Sources = new Map();
    const add = (path: string, places: Whereabouts[]): unknown =>
      sources.set(path, [...(sources.get(path) ?? []), ...places]);
    for (const { key, data } of await stored.records<DocumentData>('document', keys, account)) {
      add(pathInZip(key, data), inArchive(documentPaths(settings, folder, key, data), data));
    }
    for (const { key, data } of await stored.records<FoundDocument>('found', keys, account)) {
      add(pathInZip(key, data), [data]);
    }
    const names = keys.map(cancellationName);
    for (const { key, data } of await stored.records<EventData>('event', names, account)) {
      const path = eventPath({ folder, month: data.month }, key);
      add(`Cancelamentos/${key}.xml`, inArchive([path], data));
    }
    for (const { key, data } of await stored.records<Whereabouts>('found', names)) {
      add(`Cancelamentos/${key}.xml`, [data]);
    }
    return sources;
  }

  const seen = new Set<string>();
  for (const kind of ['document', 'found']) {
    for await (const page of stored.scan(kind, { account, from: month, to: month })) {
      const keys = page.map(({ key }) => key).filter((key) => !seen.has(key));
      for (const key of keys) seen.add(key);
      yield await sourcesFor(keys);
    }
  }
}

/** In Portuguese, like the month's summary. Empty if the ZIP has all that SIEG has. */
function warningOf(account: string, data: MonthData | undefined, lost: string[]): string {
  const lines = [
    ...(data ? [] : ['Este mês ainda não foi conferido com a SIEG: podem faltar documentos.']),
    ...(data && !isClosed(data.state) ? [summaryText(taxIdOf(account), data)] : []),
    ...(lost.length > 0 ? ['Sumiram do disco ou estão danificados. Confira o mês de novo:'] : []),
    ...lost,
  ];
  return lines.join('\r\n');
}

export const xmlFiles: ReportFile<Settings, Filters> = {
  name: 'xmls',
  label: words('Download the XML files', 'Baixar os XMLs'),
  filters,
  async open(context, { account, month }) {
    const { stored, settings } = context;
    const [record] = await stored.records<MonthData>('month', [month], account);
    const folder = (await lastPlaceOf(stored, account, month, record?.data))?.folder ?? account;
    const reader = new ArchiveReader(settings);

    async function* zip(): AsyncGenerator<{ path: string; content: Buffer | string }> {
      const lost: string[] = [];
      let isEmpty = true;
      for await (const sources of sourcesOf(context, { account, month }, folder)) {
        for (const [path, places] of sources) {
          isEmpty = false;
          let content: Buffer | undefined;
          for (const place of places) content ??= await reader.read(place);
          if (content) yield { path, content };
          else lost.push(path);
        }
      }
      if (isEmpty) {
        const said = message('sieg_no_files', 'This company has no files in that month.');
        throw new Problem(404, 'no_files', said);
      }
      const warning = warningOf(account, record?.data, lost);
      if (warning) yield { path: 'LEIA-ME.txt', content: warning };
    }
    return { name: `XML ${folder} ${month}.zip`, zip: zip() };
  },
};
