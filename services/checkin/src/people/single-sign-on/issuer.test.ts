import { GOOGLE, isMember, issuerFault, plainIssuer, subjectOf } from './issuer.js';

const TENANT = '11111111-2222-4333-8444-555555555555';
const OTHER = '99999999-2222-4333-8444-555555555555';
const entraOf = (tenant) => `https://login.microsoftonline.com/${tenant}/v2.0`;
const KEYCLOAK = `https://id.example.edu/realms/${TENANT}`;
const settings = (issuer, googleDomains = []) => ({ issuer, googleDomains });

test.each([
  ['accounts.google.com', GOOGLE],
  [`${GOOGLE}/`, GOOGLE],
  [` ${KEYCLOAK}/.well-known/openid-configuration`, KEYCLOAK],
])('the issuer %j is %s', (typed, issuer) => expect(plainIssuer(typed)).toBe(issuer));

test.each([
  [entraOf('common'), 'issuer_any_tenant'],
  [entraOf('organizations'), 'issuer_any_tenant'],
  [entraOf('consumers'), 'issuer_any_tenant'],
  [entraOf('{tenantid}'), 'issuer_any_tenant'],
  [entraOf('9188040d-6c67-4c5b-b112-36a304b66dad'), 'issuer_any_tenant'],
  [GOOGLE, 'issuer_any_google_account'],
  ['http://id.example.edu/realms/campus', 'issuer_not_https'],
  ['id.example.edu', 'issuer_not_https'],
  [entraOf(TENANT), undefined],
  ['https://id.example.edu/realms/common', undefined],
  ['http://127.0.0.1:8080/realms/campus', undefined],
])('the fault of %s is %s', (issuer, code) => {
  expect(issuerFault(settings(issuer))?.code).toBe(code);
});

test("a Google account is the institution's by its hd claim, and never by its address", () => {
  const google = settings(GOOGLE, ['example.edu']);
  const address = { email: 'ana@example.edu', email_verified: true };
  expect(issuerFault(google)).toBeUndefined();
  expect(isMember({ ...address, hd: 'example.edu' }, google)).toBe(true);
  expect(isMember(address, google)).toBe(false);
  expect(isMember({ ...address, hd: 'notexample.edu' }, google)).toBe(false);
});

test.each([entraOf(TENANT), `https://sts.windows.net/${TENANT}`])(
  "%s admits the tenant's own accounts, and no guest",
  (issuer) => {
    const admits = (claims) => isMember(claims, settings(issuer));
    expect(admits({ tid: TENANT })).toBe(true);
    expect(admits({ tid: TENANT, idp: `https://sts.windows.net/${TENANT}/` })).toBe(true);
    expect(admits({ tid: OTHER })).toBe(false);
    expect(admits({})).toBe(false);
    expect(admits({ tid: TENANT, idp: `https://sts.windows.net/${OTHER}/` })).toBe(false);
    expect(admits({ tid: TENANT, idp: 'live.com' })).toBe(false);
  },
);

test('an account is known by oid at Entra ID, and by sub elsewhere', () => {
  const claims = { sub: 'for-this-application', oid: 'for-the-tenant' };
  expect(subjectOf(claims, entraOf(TENANT))).toBe('for-the-tenant');
  expect(subjectOf(claims, KEYCLOAK)).toBe('for-this-application');
  expect(isMember(claims, settings(KEYCLOAK))).toBe(true);
});
