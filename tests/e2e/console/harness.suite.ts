import { axeFindings, unreachableControls } from '../support/accessibility.js';
import { sees } from '../support/browser.js';
import { eventually } from '../support/eventually.js';

export function harness(browser) {
  test('notice an inline style, a nameless button and a control that the keyboard misses', async () => {
    const page = await browser.open('/', { token: null });
    await sees(page, 'First time here?');
    await page.evaluate(() =>
      document.body.insertAdjacentHTML(
        'beforeend',
        '<style>a { color: red }</style><button tabindex="-1"></button>',
      ),
    );
    expect(await axeFindings(page)).toEqual([expect.stringContaining('button-name')]);
    expect(await unreachableControls(page)).toEqual(['<button tabindex="-1"></button>']);
    await eventually(() => expect(browser.faults).not.toEqual([]));
    expect(browser.faults.splice(0)).toEqual([expect.stringContaining('Content Security Policy')]);
  });
}
