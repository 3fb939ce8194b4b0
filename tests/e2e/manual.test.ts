import { spawn } from 'node:child_process';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { freePort } from '@catraca/local-servers';
import { eventually } from './support/eventually.js';

const ROOT = fileURLToPath(new URL('../..', import.meta.url));
const read = (page) => readFileSync(resolve(ROOT, page), 'utf8');
const pagesIn = (folder) =>
  readdirSync(join(ROOT, folder), { recursive: true, encoding: 'utf8' })
    .filter((name) => name.endsWith('.md'))
    .map((name) => join(folder, name));

describe('tutorials', () => {
  const STEP_ENDED = '[step ended]\n';

  /** Each `sh` block, and the output that the `text` block right after it shows. */
  const stepsOf = (markdown) =>
    [...markdown.matchAll(/```sh\n([^`]*)```(?:\n\n```text\n([^`]*)```)?/g)].map(
      ([, commands, shown = '']) => ({ commands, shown }),
    );

  /** In a shown output, "…" stands for any text within a line, or alone for any lines. */
  function patternOf(shown) {
    const escaped = shown.trim().replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');
    return new RegExp(`^${escaped.replace(/^…$/gm, '[^]*').replaceAll('…', '.*')}$`);
  }

  test.each(pagesIn('docs/tutorials'))('%s prints what it shows', async (page) => {
    const port = await freePort();
    const steps = stepsOf(read(page).replaceAll('127.0.0.1:3000', `127.0.0.1:${port}`));
    expect(steps.length).toBe(read(page).split('```sh').length - 1);

    const folder = await mkdtemp(join(tmpdir(), 'catraca-tutorial-'));
    // In its own process group, so that what a failed tutorial leaves running can be stopped.
    const shell = spawn('bash', ['-O', 'expand_aliases'], {
      cwd: ROOT,
      env: { PATH: process.env.PATH, PORT: String(port), TMPDIR: folder },
      detached: true,
    });
    let output = '';
    shell.stdout.setEncoding('utf8').on('data', (text) => (output += text));
    shell.stdin.write('exec 2>&1\n');

    async function run(commands, shown) {
      output = '';
      shell.stdin.write(`${commands}\nprintf '${STEP_ENDED}'\n`);
      // A command in the background prints after its step has ended.
      await eventually(() => {
        expect(output).toContain(STEP_ENDED);
        const printed = output.replace(STEP_ENDED, '').replace(/[\r\uFEFF]/g, '');
        expect(printed.trim()).toMatch(patternOf(shown));
      });
    }

    try {
      for (const { commands, shown } of steps) await run(commands, shown);
      // This returns only if the tutorial has stopped all that it started.
      await run('wait', '');
    } finally {
      process.kill(-shell.pid, 'SIGKILL');
      await rm(folder, { recursive: true, force: true, maxRetries: 3 });
    }
  });
});

test('every relative link leads to a file, and every anchor to a heading', () => {
  const proseOf = (page) => read(page).replace(/^```[^]*?^```/gm, '');
  const anchorsOf = (page) =>
    [...proseOf(page).matchAll(/^#+ (.*)/gm)].map(([, heading]) =>
      heading
        .toLowerCase()
        .replace(/[^\p{L}\d _-]/gu, '')
        .replaceAll(' ', '-'),
    );
  const isBroken = ({ page, link }) => {
    const [path, anchor] = link.split('#');
    const file = path ? resolve(ROOT, dirname(page), path) : resolve(ROOT, page);
    return !existsSync(file) || (anchor !== undefined && !anchorsOf(file).includes(anchor));
  };

  const pages = ['README.md', 'CHANGELOG.md', 'packages/limiter/README.md', ...pagesIn('docs')];
  const links = pages.flatMap((page) =>
    [...proseOf(page).matchAll(/(?:\]\(|src=")(?!https?:)([^)"]+)/g)].map(([, link]) => ({
      page,
      link,
    })),
  );
  expect(links.length).toBeGreaterThan(100);
  expect(links.filter(isBroken)).toEqual([]);
});
