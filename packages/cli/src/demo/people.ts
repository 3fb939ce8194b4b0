import { randomUUID } from 'node:crypto';
import type { NewUser } from '@catraca/api-client';
import type { Client } from '../client.js';

const USERS: NewUser[] = [
  {
    username: 'biblioteca',
    name: 'Balcão da biblioteca',
    role: 'staff',
    buildings: ['Biblioteca'],
  },
  { username: 'ti', name: 'Tecnologia da informação', role: 'admin' },
  { username: 'docente', name: 'Lúcia Amaral', role: 'teacher' },
];

/** Returns what to tell whoever runs the demo. */
export async function addPeople(client: Client): Promise<string> {
  const password = randomUUID().slice(0, 18);
  for (const user of USERS) await client.post('/users', { body: { ...user, password } });
  // One who has yet to be invited, and one who has left.
  await client.post('/users', { body: { username: 'portaria', name: 'Portaria', role: 'staff' } });
  await client.post('/users', {
    body: { username: 'estagio', name: 'Estágio', role: 'staff', disabled: true },
  });
  for (const name of ['Marta Lins', 'Otto Braga', 'Selma Viana']) {
    const username = name.toLowerCase().replace(' ', '.');
    await client.post('/users', { body: { username, name, role: 'teacher' } });
  }
  const names = USERS.map(({ username, role }) => `${username} (${role})`);
  return `Or sign in as ${names.join(' or ')}, with the password ${password}`;
}
