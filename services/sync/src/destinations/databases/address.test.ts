import { parseAddress, publicUrl } from './address.js';

const shown = (url, ca?) => publicUrl(parseAddress(url, ca));

test.each([
  ['postgresql://u:dummy@db.example/shop', 'postgres://u@db.example:5432/shop?sslmode=verify-full'],
  ['mysql://u@db.example/shop?useSSL=false', 'mysql://u@db.example:3306/shop?sslmode=disable'],
  ['mariadb://u:dummy@127.0.0.1:1/shop', 'mysql://u@127.0.0.1:1/shop'],
  ['mysql://u@[::1]/shop?ssl-mode=REQUIRED', 'mysql://u@[::1]:3306/shop?sslmode=verify-full'],
  ['mysql://u@db/a?ssl=false&tls=true', 'mysql://u@db:3306/a?sslmode=verify-full'],
  ['postgres://u@db/a?sslmode=verify-ca', 'postgres://u@db:5432/a?sslmode=verify-full'],
  ['postgres://u@db/a?sslpassword=dummy', 'postgres://u@db:5432/a?sslmode=verify-full'],
  [
    'postgres://u%40x@localhost/a%20b?schema=R w',
    'postgres://u%40x@localhost:5432/a%20b?schema=R+w',
  ],
])('%s is kept as %s', (given, kept) => {
  expect(shown(given)).toBe(kept);
  expect(shown(kept)).toBe(kept);
});

test('an authority turns TLS on, and lets the check of the name be left out', () => {
  expect(shown('mysql://u@localhost/a?sslmode=disable', 'PEM')).toMatch(/=verify-full$/);
  expect(shown('mysql://u@db/a?ssl-mode=VERIFY_CA', 'PEM')).toMatch(/=verify-ca$/);
});

test.each([
  'db.example/shop',
  'https://u@db/shop',
  'postgres://db/shop',
  'postgres://u@db',
  'postgres://u@%2Fvar%2Frun/shop',
  'postgres://u:12/dummy@db/shop',
  'postgres://u:dummy#1@db/shop',
  'postgres://u:dummy%@db/shop',
  'postgres://u@db/shop?password=dummy',
  'postgres://u@db/shop?host=/var/run',
  'mysql://u@db/shop?schema=a',
])('%s is refused, and not quoted', (url) => {
  expect(() => parseAddress(url)).toThrow(/^url: (?!.*dummy)/);
});
