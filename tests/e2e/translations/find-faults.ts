import { loadNatively } from './load-natively.js';
import { readSource } from './read-source.js';

const { parse, TYPE } = loadNatively('@formatjs/icu-messageformat-parser');

const isShared = (file) => !file.startsWith('packages/connectors/');
const packageOf = (file) => file.split('/src/')[0];

/** The parameters that a translation needs. One that is selected with a `null` case may be absent. */
function parametersOf(elements) {
  return elements.flatMap(({ type, value, options = {} }) => {
    if (type === TYPE.literal || type === TYPE.pound) return [];
    const inner = Object.values(options).flatMap((it) => parametersOf(it.value));
    return options.null
      ? inner.filter((it) => it !== value)
      : [value.replace(/_(or|and)$/, ''), ...inner];
  });
}

/**
 * Takes source files and JSON catalogues by path, and returns lines that start with the path at fault.
 * A connector's catalogue serves that connector alone; the console's serve all.
 */
export function findFaults(files) {
  const [uses, faults, entries] = [[], [], []];
  for (const [file, content] of Object.entries(files)) {
    if (file.endsWith('.json')) {
      entries.push(
        ...Object.entries(JSON.parse(content)).map(([code, icu]) => ({
          file,
          code,
          icu,
          uses: [],
        })),
      );
    } else {
      const found = readSource(file, content);
      uses.push(...found.uses);
      faults.push(...found.faults);
    }
  }

  for (const use of uses) {
    const named = entries.filter(({ code }) => code === use.code);
    const entry =
      named.find(({ file }) => packageOf(file) === packageOf(use.place)) ??
      named.find(({ file }) => isShared(file));
    if (entry) entry.uses.push(use);
    else faults.push(`${use.place}: ${use.code} has no Portuguese`);
  }

  for (const { file, code, icu, uses } of entries) {
    const twin = entries.find((it) => it.code === code && it.file !== file && isShared(it.file));
    if (twin) faults.push(`${file}: ${code} is also in ${twin.file}`);
    else if (uses.length === 0) faults.push(`${file}: ${code} is no longer used`);

    for (const { place, text } of uses) {
      const other = text && uses.find((it) => it.text && it.text !== text);
      if (other) faults.push(`${place}: ${code} has another English text at ${other.place}`);
    }

    try {
      const needed = [...new Set(parametersOf(parse(icu, { ignoreTag: true })))];
      for (const { place, given } of uses) {
        const lacking = needed.filter((name) => !given.includes(name));
        if (lacking.length > 0) faults.push(`${place}: ${code} is not given {${lacking}}`);
      }
    } catch (error) {
      faults.push(`${file}: ${code} is not valid ICU (${error.message})`);
    }
  }
  return faults;
}
