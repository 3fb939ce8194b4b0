import { join } from 'node:path';
import filenamify from 'filenamify';
import { monthBefore, type Month } from '../months.js';
import { directionOf, mainRole, type DocumentType, type Party } from '../roles.js';
import type { Place } from '../scope.js';
import type { Settings } from '../settings.js';

/** The name is twice in the longest path, which must stay under the 260 characters of Windows. */
const MAX_NAME_LENGTH = 70;

export const ROLE_FOLDERS: Partial<Record<Party, string>> = {
  issuer: 'Emitente',
  recipient: 'Destinatario',
  taker: 'Tomador',
};
export const DIRECTION_FOLDERS = { incoming: 'Entrada', outgoing: 'Saída' };

export interface FilingDetails {
  type: DocumentType;
  month: Month;
  issueDate: string;
  /** The company's roles in the document, as `rolesOf` gives them. */
  roles: Party[];
}

/** One folder's name, legal on Windows. */
export function folderName(name: string): string {
  return filenamify(name.trim().slice(0, MAX_NAME_LENGTH).toWellFormed(), { replacement: '_' });
}

/** The path of a file whose usual one is taken by a file of the office's own. */
export const beside = (path: string): string => path.replace(/\.\w+$/, '_catraca$&');

export const keyOfFileName = (name: string): string => name.replace(/(_catraca)?\.xml$/, '');

/** `taken` are those of the paths that hold a file of the office's own. */
export const avoiding = (paths: string[], taken: string[] = []): string[] =>
  paths.map((path) => (taken.includes(path) ? beside(path) : path));

function monthFolder({ folder, month }: Place): string {
  return join(month.slice(0, 4), folder, month.slice(5));
}

export const flatFolder = (place: Place, type: DocumentType): string =>
  join(monthFolder(place), type, 'xml_files');

export const eventPath = (place: Place, name: string): string =>
  join(monthFolder(place), 'Eventos', `${name}.xml`);

export function reportPath(place: Place, type: DocumentType): string {
  const [year, number] = place.month.split('-');
  const name = `Relatorio_${type}_${place.folder}_${number}_${year}.xlsx`;
  return join(monthFolder(place), type, place.isShared ? beside(name) : name);
}

export function summaryPath(place: Place): string {
  const name = `Resumo_Auditoria_${place.folder}_${place.month.replace('-', '_')}.txt`;
  return join(monthFolder(place), place.isShared ? beside(name) : name);
}

/** Every place in the archive where a document belongs. */
export function documentPaths(
  { layout, previousMonthDays }: Pick<Settings, 'layout' | 'previousMonthDays'>,
  folder: string,
  key: string,
  { type, month, issueDate, roles }: FilingDetails,
): string[] {
  const direction = directionOf(roles);
  const below = (party: Party | undefined): string => {
    const byRole = party && ROLE_FOLDERS[party];
    const byDirection = direction && DIRECTION_FOLDERS[direction];
    return join(type, (layout === 'role' ? byRole : byDirection) ?? '');
  };
  const folders = [
    join(monthFolder({ folder, month }), below(mainRole(type, roles))),
    flatFolder({ folder, month }, type),
  ];
  if (direction === 'incoming' && Number(issueDate.slice(8, 10)) <= previousMonthDays) {
    const previous = monthFolder({ folder, month: monthBefore(month) });
    folders.push(
      join(previous, layout === 'role' ? 'mes_anterior' : 'Mês_anterior', below(roles[0])),
    );
  }
  return folders.map((it) => join(it, `${key}.xml`));
}
