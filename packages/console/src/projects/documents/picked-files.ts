/** A file to send, under the name that it will have in the project. */
export interface Picked {
  file: File;
  name: string;
  /** The person has agreed that it takes the place of the document with that name. */
  replace?: boolean;
}

export type Choice = 'replace' | 'keepBoth' | 'skip';

/** What systems and Word leave in a folder. */
const CLUTTER = /(^|\/)(\.|~\$|(thumbs\.db|desktop\.ini)$)/i;

/** A file from a folder is named by its path there, since two subfolders may each hold a "petition.pdf". */
export function named(files: File[]): Picked[] {
  return files.flatMap((file) => {
    const inFolder = file.webkitRelativePath.replace(/^[^/]*\//, '');
    // As the server keeps names.
    const name = (inFolder || file.name).trim().normalize();
    return CLUTTER.test(inFolder) ? [] : { file, name };
  });
}

function freeName(name: string, taken: Set<string>): string {
  for (let copy = 2; ; copy += 1) {
    const candidate = name.replace(/(\.[^./]+)?$/, ` (${copy})$1`);
    if (!taken.has(candidate)) return candidate;
  }
}

/** What to send once the person has said what becomes of the files whose names are taken. */
export function resolved(picked: Picked[], existing: Set<string>, choice: Choice): Picked[] {
  const taken = new Set([...existing, ...picked.map(({ name }) => name)]);
  return picked.flatMap((it) => {
    if (!existing.has(it.name)) return it;
    if (choice === 'skip') return [];
    if (choice === 'replace') return { ...it, replace: true };
    const name = freeName(it.name, taken);
    taken.add(name);
    return { ...it, name };
  });
}
