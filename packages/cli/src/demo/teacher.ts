import type { Client } from '../client.js';

const TEACHER = 'docente';

/** A teacher's classes go by their account, so the link is an invitation, and asks for a password. */
export async function teacherLink(client: Client): Promise<string> {
  const users = await client.all('/users');
  const id = users.find(({ username }) => username === TEACHER)?.id ?? '';
  const { code } = await client.post('/users/{id}/password-link', { path: { id } });
  return `${client.url}/#/new-password/${code}`;
}

/** Once the history is in, excuses the first absence in each of the teacher's classes. */
export async function excuseAbsences(client: Client): Promise<void> {
  for (const { code } of await client.all('/classes', { query: { q: TEACHER } })) {
    const { items, meetings } = await client.get('/classes/{code}/attendance', { path: { code } });
    const absentee = items.find(({ statuses }) => statuses.includes('absent'));
    const meeting = absentee && meetings[absentee.statuses.indexOf('absent')];
    if (!meeting) continue;
    await client.post('/meetings/{id}/marks', {
      path: { id: meeting.id },
      body: { studentIds: [absentee.studentId], status: 'excused', reason: 'Atestado entregue' },
    });
  }
}
