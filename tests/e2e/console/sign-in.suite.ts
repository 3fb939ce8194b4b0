import { expectAccessible } from '../support/accessibility.js';
import { PHONE, press, sees } from '../support/browser.js';

export function signIn(catraca, browser) {
  const { api } = catraca;

  test("a token signs in, in the language of the browser, to its role's pages", async () => {
    const staff = await api.issue('staff');
    const page = await browser.open('/', { token: null, locale: 'pt-BR' });
    const field = page.getByLabel('Token ou link de acesso');
    await field.fill('não é um token');
    await field.press('Enter');
    await sees(page, 'Este token não é válido');
    await expectAccessible(page);

    await field.fill(` ${staff.token} `);
    await field.press('Enter');
    await page.getByRole('navigation').waitFor();
    await press(page, 'English');
    await page.reload();
    await sees(page, 'Sign out');
    expect(await page.getAttribute('html', 'lang')).toBe('en');
    expect(await page.getByRole('link', { name: 'Access' }).count()).toBe(0);
  });

  test('a link signs in one device, and leaves no code in its address', async () => {
    const { code } = await api.ok('POST', '/sign-in-links', { role: 'viewer', name: 'Library' });
    const first = await browser.open(`/sign-in/${code}`, { token: null });
    const second = await browser.open(`/sign-in/${code}`, { token: null, viewport: PHONE });
    await press(first, 'Continue');
    await sees(first, 'Library');
    expect(first.url()).not.toContain(code);

    await press(second, 'Continue');
    await sees(second, 'This link was already used');
    await expectAccessible(second);
  });
}
