import { QrCodes } from './qr-codes.js';

const codes = new QrCodes(Buffer.alloc(32, 1), 30_000);
const badge = { studentId: 'abc-1', serial: '0f' };

test('a badge is read back, also from a scanner with Caps Lock on', () => {
  expect(codes.readBadge(codes.badgeText(badge))).toEqual(badge);
  expect(codes.readBadge(`${codes.badgeText(badge).toUpperCase()}\r\n`)).toEqual(badge);
});

test('no changed character, other key or other kind of code passes', () => {
  const text = codes.badgeText(badge);
  for (let at = 0; at < text.length; at += 1) {
    const changed = text.slice(0, at) + (text[at] === '0' ? '1' : '0') + text.slice(at + 1);
    expect(codes.readBadge(changed)).toBeUndefined();
  }
  expect(new QrCodes(Buffer.alloc(32, 2), 30_000).readBadge(text)).toBeUndefined();
  expect(codes.readDoorCode(text)).toBeUndefined();
  for (const junk of ['', '...', 'é'.repeat(text.length), `${text}.`])
    expect(codes.readBadge(junk)).toBeUndefined();
});

test('a door code changes each period, and stays valid for one more', () => {
  const first = codes.doorCode('room', 60_000);
  expect(codes.doorCode('room', 89_999)).toEqual(first);
  expect(codes.doorCode('room', 90_000).text).not.toBe(first.text);
  expect(first.refreshAt).toBe(90_000);
  expect(codes.readDoorCode(first.text)).toEqual({ roomId: 'room', expiresAt: 120_000 });
});
