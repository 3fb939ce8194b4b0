import { tally, times } from '../support/eventually.js';
import { hoursAgo, refusal, scanned, spansOf, upload, visitsOf } from './support.js';

export function corrections({ api }) {
  test('staff add, move, retime and void a visit, and the audit trail says who, what and why', async () => {
    const [[a, b], student, staff] = await Promise.all([
      times(2, () => api.room()),
      api.student(),
      api.issue('staff'),
    ]);
    const { id } = await staff.ok('POST', '/visits', {
      studentId: student.id,
      roomId: a.id,
      checkedInAt: hoursAgo(3),
      reason: 'Left the card at home',
    });
    await api.expectRoom(a, 1, 1);
    await staff.patch(`/visits/${id}`, 1, { roomId: b.id, reason: 'Wrong room' });
    await api.expectRoom(a, 0, 0);
    await api.expectRoom(b, 1, 1);
    expect(
      (await staff.patch(`/visits/${id}`, 2, { checkedOutAt: hoursAgo(2), reason: 'Seen leaving' }))
        .body,
    ).toMatchObject({
      id,
      checkedOutAt: hoursAgo(2),
      closedBy: 'staff',
      flags: ['corrected'],
      version: 3,
    });
    await api.expectRoom(b, 0, 1);
    await staff.ok('POST', `/visits/${id}/void`, { reason: 'Somebody else' });
    await api.expectRoom(b, 0, 0);
    expect(await visitsOf(api, student)).toEqual([]);
    expect(await staff.read(`/visits/${id}`)).toMatchObject({ voided: true });
    expect(await staff.patch(`/visits/${id}`, 4, { reason: 'Again' })).toMatchObject(
      refusal(409, 'visit_voided'),
    );

    const by = { credentialId: staff.id, studentId: student.id };
    const trail = await staff.all(`/corrections?visitId=${id}`, 3);
    expect(trail.sort((x, y) => x.after.version - y.after.version)).toMatchObject([
      { ...by, reason: 'Left the card at home', before: null, after: { roomId: a.id } },
      { ...by, reason: 'Wrong room', before: { roomId: a.id }, after: { roomId: b.id } },
      {
        ...by,
        reason: 'Seen leaving',
        before: { checkedOutAt: null },
        after: { checkedOutAt: hoursAgo(2) },
      },
      { ...by, reason: 'Somebody else', before: { voided: false }, after: { voided: true } },
    ]);
  });

  test('a later upload undoes no correction', async () => {
    const [room, student] = await Promise.all([api.room(), api.student()]);
    const [forgotten, mistaken] = await upload(
      api,
      scanned('in', room, student, hoursAgo(50)),
      scanned('in', room, student, hoursAgo(20)),
    );
    await api.patch(`/visits/${forgotten.checkInId}`, 1, {
      checkedOutAt: hoursAgo(48),
      reason: 'Class ended',
    });
    await api.ok('POST', `/visits/${mistaken.checkInId}/void`, { reason: 'Test scan' });
    await upload(
      api,
      scanned('in', room, student, hoursAgo(80)),
      scanned('out', room, student, hoursAgo(49)),
    );
    expect(await spansOf(api, student)).toEqual([
      [room.id, hoursAgo(80), hoursAgo(68), 'max_stay'],
      [room.id, hoursAgo(50), hoursAgo(48), 'staff'],
    ]);
    await api.expectRoom(room, 0, 2);
  });

  test('voiding a mistaken move puts the student back in the first room', async () => {
    const [[a, b], student] = await Promise.all([times(2, () => api.room()), api.student()]);
    const { body: first } = await api.checkIn(a, student);
    const { body: second } = await api.checkIn(b, student);
    await api.ok('POST', `/visits/${second.checkInId}/void`, { reason: 'Scanned by a friend' });
    await api.expectRoom(a, 1, 1);
    await api.expectRoom(b, 0, 0);
    expect(await api.all(`/corrections?studentId=${student.id}`)).toHaveLength(2);
    expect((await api.checkOut(student)).body.checkInId).toBe(first.checkInId);
  });

  test('a correction that is stale, unexplained or impossible changes nothing', async () => {
    const [room, student] = await Promise.all([api.room(), api.student()]);
    const visit = {
      studentId: student.id,
      roomId: room.id,
      checkedInAt: hoursAgo(5),
      checkedOutAt: hoursAgo(3),
      reason: 'Roll call',
    };
    const { id } = await api.ok('POST', '/visits', visit);
    for (const [fields, reason] of [
      [{}, 'visit_overlaps'],
      [{ checkedInAt: hoursAgo(4), checkedOutAt: hoursAgo(2) }, 'visit_overlaps'],
      [{ reason: ' ' }, 'invalid_request'],
      [{ checkedOutAt: hoursAgo(6) }, 'invalid_request'],
      [{ checkedOutAt: hoursAgo(-6) }, 'invalid_request'],
      [{ roomId: 'nowhere' }, 'room_not_found'],
      [{ studentId: 'nobody' }, 'student_not_found'],
    ]) {
      expect([fields, (await api.post('/visits', { ...visit, ...fields })).body.reason]).toEqual([
        fields,
        reason,
      ]);
    }
    const edits = await times(2, (n) =>
      api.patch(`/visits/${id}`, 1, { checkedOutAt: hoursAgo(1 + n), reason: 'Later' }),
    );
    expect(tally(edits)).toEqual({ 200: 1, stale_version: 1 });
    expect(await api.all(`/corrections?studentId=${student.id}`)).toHaveLength(2);
    await api.expectRoom(room, 0, 1);
  });
}
