import { freePort } from './server-process.js';
import { runProgram } from './programs.js';

const BUILT = new URL('../dist/server-process.js', import.meta.url).href;

test('a port that nothing listens on yet is not given to another process', async () => {
  const port = await freePort();
  const ask = `console.log(await (await import('${BUILT}')).freePort(${port}))`;
  const other = await runProgram(process.execPath, ['--input-type=module', '--eval', ask]);
  expect(Number(other)).toBeGreaterThan(port);
});
