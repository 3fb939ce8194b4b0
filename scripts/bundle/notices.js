import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

const LIBRARY_FOLDER = /^.*node_modules[\\/](@[^\\/]+[\\/])?[^\\/]+/;

/**
 * @param {string} folder
 * @returns {string}
 */
function noticeOf(folder) {
  const { name, version, license } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
  const texts = readdirSync(folder, { withFileTypes: true })
    .filter((entry) => entry.isFile() && /^(licen[cs]e|notice|copying)/i.test(entry.name))
    .map((entry) => readFileSync(join(folder, entry.name), 'utf8').trim());
  return [`${name} ${version} (${license ?? 'see below'})`, ...texts].join('\n\n');
}

/**
 * The licences of the libraries that `files` belong to.
 * @param {string[]} files
 * @returns {string}
 */
export function noticesOf(files) {
  const folders = new Set(files.flatMap((file) => LIBRARY_FOLDER.exec(file)?.[0] ?? []));
  const notices = [...folders].map(noticeOf).sort();
  return `${notices.join(`\n\n${'='.repeat(80)}\n\n`)}\n`;
}
