import { freePort } from '@catraca/local-servers';
import { eventually } from '../support/eventually.js';
import { mirror, pathOf, reaches } from './support.js';

export function settings(catraca, serverOf) {
  const { api } = catraca;
  const changed = (parts) => Object.assign(new URL(serverOf().address), parts).href;

  test('what is wrong with an address is said when saving, and the password is never shown', async () => {
    const { address } = serverOf();
    const { password } = new URL(address);
    const shop = await mirror(catraca, address, 'checked', {
      url: changed({ password: '' }),
      password,
    });
    const saved = await shop.pull([{ id: 1 }]);
    expect(saved.url).toBe(changed({ password: '' }));

    const refusals = [
      [{ url: address, password: 'dummy-wrong' }, 'password', /^destination_login$/],
      // The stored password goes to no other address.
      [
        { url: changed({ password: '', pathname: '/catraca_x' }) },
        'password',
        /^destination_login$/,
      ],
      [{ url: changed({ pathname: '/missing' }) }, 'url', /^destination_no_database$/],
      [{ url: changed({ port: await freePort() }) }, 'url', /^destination_unreachable$/],
      [{ url: `${address}?sslmode=require` }, expect.any(String), /_(no_tls|certificate)$/],
      [{ url: `${address}?socketPath=x` }, 'url', /^unknown_database_parameter$/],
      [{ url: address, tablePrefix: 'sync' }, 'tablePrefix', /^reserved_table_prefix$/],
      [{ url: address, certificateAuthority: 'ca.pem' }, 'certificateAuthority', /^not_a_cert/],
    ];
    for (const [body, field, code] of refusals) {
      const reply = await api.send('PUT', pathOf('checked'), body);
      expect(reply.body.errors).toMatchObject([{ field, code: expect.stringMatching(code) }]);
      expect(reply.text).not.toContain(password);
    }
    expect(await api.read(pathOf('checked'))).toMatchObject({ updatedAt: saved.updatedAt });

    await api.ok('PUT', pathOf('checked'), { url: saved.url });
    await shop.pull([{ id: 1 }, { id: 2 }]);
    expect(await shop.rows('id')).toHaveLength(2);
    const trail = await eventually(async () => {
      const entries = await api.all('/audit?action=destination.set');
      const own = entries.filter((entry) => JSON.stringify(entry).includes('"checked"'));
      expect(own).toHaveLength(2);
      return own;
    });
    expect(JSON.stringify([saved, trail, catraca.of('sync')[0].log])).not.toContain(password);
  });

  test('while it is away jobs go on, and it shows its lag and cause until it has caught up', async () => {
    const server = serverOf();
    const shop = await mirror(catraca, server.address, 'away');
    const gauge = (name) =>
      catraca.metric('sync', `sync_destination_${name}`, { connection: 'away' });
    await shop.pull([{ id: 1 }]);
    await server.kill();
    try {
      await shop.fetch([{ id: 1 }, { id: 2 }, { id: 3 }]);
      const cause = { code: 'destination_unreachable' };
      await reaches(api, 'away', { state: 'failing', lag: { changes: 2 }, cause });
      expect([await gauge('failing'), await gauge('lag_changes')]).toEqual([1, 2]);
      await eventually(async () => expect(await gauge('lag_seconds')).toBeGreaterThan(0));
    } finally {
      await server.start();
    }
    await shop.inStep();
    expect(await shop.rows('id')).toHaveLength(3);
    expect([await gauge('failing'), await gauge('lag_seconds')]).toEqual([0, 0]);
  });
}
