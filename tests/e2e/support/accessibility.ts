import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';

const AXE = readFileSync(createRequire(import.meta.url).resolve('axe-core/axe.min.js'), 'utf8');

const settled = (page) =>
  page.waitForFunction(
    () =>
      !document.querySelector('[aria-busy=true], [data-loading]') &&
      document.getAnimations().every((it) => it.effect.getTiming().iterations === Infinity),
  );

/** What axe finds serious or critical. */
export async function axeFindings(page) {
  await settled(page);
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(`${AXE};0`);
  const { violations } = await page.evaluate(() =>
    window.axe.run({ resultTypes: ['violations'], preload: false }),
  );
  return violations
    .filter(({ impact }) => ['serious', 'critical'].includes(impact))
    .flatMap(({ id, nodes }) => nodes.map((it) => `${id}: ${it.html} ${it.failureSummary}`));
}

/** The controls on show, in the open dialog if there is one, that pressing Tab never gets to. */
export async function unreachableControls(page) {
  await settled(page);
  const count = await page.evaluate(() => {
    const scope = document.querySelector('[role=dialog]') ?? document.body;
    const isControl = (it) =>
      it.matches('a[href], button, input, select, textarea, summary') ||
      // Whatever else invites a click, and does not pass it to a control.
      (getComputedStyle(it).cursor === 'pointer' &&
        getComputedStyle(it.parentElement).cursor !== 'pointer' &&
        !it.closest('label') &&
        !it.querySelector('a[href], button, input'));
    window.unreached = new Set(
      [...scope.querySelectorAll('*')].filter(
        (it) => isControl(it) && !it.disabled && it.checkVisibility({ visibilityProperty: true }),
      ),
    );
    // Within a group of radios or tabs the arrow keys move on.
    const groupOf = (it) => it.closest('[role=radiogroup], [role=tablist]') ?? it;
    document.body.onkeyup = ({ target }) => {
      for (const it of window.unreached) {
        if (groupOf(it) === groupOf(target)) window.unreached.delete(it);
      }
    };
    return window.unreached.size;
  });
  const left = () => page.evaluate(() => [...window.unreached].map((it) => it.outerHTML));
  // A date or time field takes several presses to cross.
  for (let round = 0; round < 5 && (await left()).length > 0; round += 1) {
    for (let presses = 0; presses <= count; presses += 1) await page.keyboard.press('Tab');
  }
  return left();
}

/** axe finds nothing serious, the keyboard reaches every control, and nothing spills sideways. */
export async function expectAccessible(page) {
  expect(await axeFindings(page)).toEqual([]);
  expect(await unreachableControls(page)).toEqual([]);
  expect(await page.evaluate(() => document.documentElement.scrollWidth - innerWidth)).toBeLessThan(
    1,
  );
}
