import specs from '@asyncapi/specs';
import { asyncApiDocument } from '@catraca/events';
import Ajv from 'ajv';
import { currentContract, readJson, releases, RELEASES_FOLDER } from '../releases/releases.js';
import { breaksClients, breaksConsumers } from './breaking-changes.js';

const asJson = (value) => JSON.parse(JSON.stringify(value));

test('the AsyncAPI document is up to date (if not: npm run contract)', () => {
  expect(currentContract('asyncapi')).toEqual(asJson(asyncApiDocument()));
});

test("it is valid by AsyncAPI's own schema, which a broken one is not", () => {
  const ajv = new Ajv({
    strict: false,
    meta: false,
    validateSchema: false,
    validateFormats: false,
  });
  const validate = ajv.compile(specs.schemas['3.0.0']);
  const document = currentContract('asyncapi');
  expect([validate(document), validate.errors]).toEqual([true, null]);
  document.components.messages.RoomChanged.payload.type = 'thing';
  expect(validate(document)).toBe(false);
});

/** The one break that was made on purpose: staff lost sync to operators, and the students' export. */
const TAKEN_FROM_STAFF =
  /^\/api\/v1\/((connections|connectors|jobs|projects)\b\S*|analytics\/sync|students\/export) \w+: staff may no longer call it$/;

test.each(releases())('nothing breaks the clients or the consumers of %s', (version) => {
  const released = (name) => readJson(RELEASES_FOLDER, version, `${name}.json`);
  const breaks = breaksClients(released('openapi'), currentContract('openapi'));
  expect(breaks.filter((it) => !TAKEN_FROM_STAFF.test(it))).toEqual([]);
  expect(breaksConsumers(released('asyncapi'), currentContract('asyncapi'))).toEqual([]);
});

test.each(['openapi', 'asyncapi'])('the %s document tells readers that enums are open', (name) => {
  expect(currentContract(name).info.description).toMatch(/Enums (in replies )?are open/);
});

function afterEdit(name, breaks, partsOf, edit) {
  const document = currentContract(name);
  edit(partsOf(document));
  return breaks(currentContract(name), document).join('\n');
}

describe('a doctored OpenAPI document', () => {
  const partsOf = ({ paths, components: { schemas } }) => ({
    paths,
    rooms: paths['/api/v1/rooms'],
    sent: schemas.NewRoom,
    got: schemas.Room,
  });
  const changes = (edit) => afterEdit('openapi', breaksClients, partsOf, edit);

  test.each([
    ['/api/v1/rooms: was removed', ({ paths }) => delete paths['/api/v1/rooms']],
    ['rooms post: was removed', ({ rooms }) => delete rooms.post],
    ['post 201: was removed', ({ rooms }) => delete rooms.post.responses[201]],
    ['viewer may no longer call it', ({ rooms }) => (rooms.get['x-roles'] = ['admin', 'staff'])],
    ['query code: was removed', ({ rooms }) => (rooms.get.parameters = [])],
    [
      'query q: is now required',
      ({ rooms }) => rooms.get.parameters.push({ in: 'query', name: 'q', required: true }),
    ],
    ['.building: is now required', ({ sent }) => sent.required.push('building')],
    ['.building: was removed', ({ sent }) => delete sent.properties.building],
    ['maximum 100000 became 500', ({ sent }) => (sent.properties.capacity.maximum = 500)],
    ['.type: enum', ({ sent }) => sent.properties.type.enum.pop()],
    ['.code: pattern', ({ sent }) => (sent.properties.code.pattern = '^A')],
    ['.items[].code: was removed', ({ got }) => delete got.properties.code],
    ['.capacity: may now be absent', ({ got }) => (got.required = ['id'])],
    ['type integer became string', ({ got }) => (got.properties.capacity = { type: 'string' })],
    ['type string became null', ({ got }) => (got.properties.code.nullable = true)],
  ])('fails with "%s"', (message, edit) => expect(changes(edit)).toContain(message));

  test('passes with additions', () => {
    const add = ({ paths, rooms, sent, got }) => {
      paths['/api/v1/lockers'] = rooms;
      rooms.get.parameters.push({ in: 'query', name: 'floor', schema: { type: 'integer' } });
      rooms.get['x-roles'].push('kiosk');
      rooms.post.summary = 'Reworded';
      sent.properties.floor = { type: 'integer' };
      sent.properties.capacity.maximum *= 2;
      got.properties.floor = { type: 'integer' };
      got.required.push('floor');
      got.properties.type.enum.push('GYM');
    };
    expect(changes(add)).toBe('');
  });
});

describe('a doctored AsyncAPI document', () => {
  const partsOf = ({ channels, components: { messages } }) => ({
    channels,
    topic: channels['attendance.events'],
    payload: messages.AttendanceCheckedOut.payload,
    visit: messages.AttendanceCheckedOut.payload.properties.data,
  });
  const changes = (edit) => afterEdit('asyncapi', breaksConsumers, partsOf, edit);

  test.each([
    ['room.events: was removed', ({ channels }) => delete channels['room.events']],
    ['moved to visits', ({ topic }) => (topic.address = 'visits')],
    ['CheckInRefused: was removed', ({ topic }) => delete topic.messages.CheckInRefused],
    ['data.roomId: was removed', ({ visit }) => delete visit.properties.roomId],
    ['data.version: may now be absent', ({ visit }) => visit.required.pop()],
    ['type string became null', ({ visit }) => (visit.properties.roomId.type = ['string', 'null'])],
    ['maxLength 64 became 99', ({ visit }) => (visit.properties.roomId.maxLength = 99)],
    ['payload.type: enum', ({ payload }) => (payload.properties.type.const = 'Left')],
  ])('fails with "%s"', (message, edit) => expect(changes(edit)).toContain(message));

  test('passes with additions', () => {
    const add = ({ channels, topic, visit }) => {
      topic.messages.Another = topic.messages.CheckInRefused;
      channels['locker.events'] = { ...topic, address: 'locker.events' };
      visit.properties.door = { type: 'string' };
      visit.required.push('door');
    };
    expect(changes(add)).toBe('');
  });
});
