export const PASSWORD = 'dummy-password';
export const CLIENT_SECRET = 'dummy-client-secret';

const person = (username, firstName, more = {}) => ({
  username,
  firstName,
  lastName: 'Lima',
  email: `${username}@example.edu`,
  enabled: true,
  credentials: [{ type: 'password', value: PASSWORD }],
  ...more,
});

const mapper = (name, protocolMapper, config) => ({
  name,
  protocol: 'openid-connect',
  protocolMapper,
  config: { 'claim.name': name, 'id.token.claim': 'true', ...config },
});

/** A realm that is set up as docs/single-sign-on.md says, but for a mapper of the realm's roles. */
export const realmFor = (publicUrl) => ({
  realm: 'campus',
  enabled: true,
  roles: { realm: [{ name: 'professor' }] },
  groups: [{ name: 'staff', subGroups: [{ name: 'library' }] }],
  users: [
    person('ana', 'Ana', { groups: ['/staff/library'] }),
    person('bruno', 'Bruno', { attributes: { matricula: ['2024001'] } }),
    person('carla', 'Carla', { realmRoles: ['professor'] }),
  ],
  clients: [
    {
      clientId: 'catraca',
      secret: CLIENT_SECRET,
      redirectUris: [`${publicUrl}/api/v1/single-sign-on/callback`],
      attributes: {
        'post.logout.redirect.uris': `${publicUrl}/`,
        'pkce.code.challenge.method': 'S256',
      },
      protocolMappers: [
        mapper('groups', 'oidc-group-membership-mapper', { 'full.path': 'true' }),
        mapper('matricula', 'oidc-usermodel-attribute-mapper', { 'user.attribute': 'matricula' }),
      ],
    },
  ],
});
