import { writeFileSync } from 'node:fs';
import encodeQR from 'qr';
import decodeQR from 'qr/decode.js';

const SIDE = 400;

/** Chromium plays this file as its camera, from the moment that a page opens it. */
export class FakeCamera {
  constructor(readonly path) {}

  flags() {
    return [
      '--use-fake-device-for-media-stream',
      '--use-fake-ui-for-media-stream',
      `--use-file-for-fake-video-capture=${this.path()}`,
    ];
  }

  show(text) {
    const modules = encodeQR(text, 'raw', { border: 8, scale: 6 });
    const frame = Buffer.alloc(SIDE * SIDE * 1.5, 128);
    for (let at = 0; at < SIDE * SIDE; at += 1) {
      frame[at] = modules[Math.floor(at / SIDE)]?.[at % SIDE] ? 40 : 210;
    }
    const header = `YUV4MPEG2 W${SIDE} H${SIDE} F5:1 Ip A1:1 C420jpeg\nFRAME\n`;
    writeFileSync(this.path(), Buffer.concat([Buffer.from(header), frame]));
  }
}

/** What a phone would read from a QR image on the page. */
export async function readQrCode(page, name) {
  const pixels = await page.getByRole('img', { name }).evaluate((svg) => {
    const context = new OffscreenCanvas(240, 240).getContext('2d');
    context.fillStyle = 'white';
    context.fillRect(0, 0, 240, 240);
    context.scale(240 / svg.viewBox.baseVal.width, 240 / svg.viewBox.baseVal.height);
    context.fillStyle = 'black';
    context.fill(new Path2D(svg.querySelector('path').getAttribute('d')));
    const { data } = context.getImageData(0, 0, 240, 240);
    return btoa(Array.from(data, (byte) => String.fromCharCode(byte)).join(''));
  });
  const data = new Uint8Array(Buffer.from(pixels, 'base64'));
  return decodeQR({ width: 240, height: 240, data }, { timeLimit: Infinity });
}

/** Keystrokes carry their own times, so that a busy machine does not change their pace. */
async function typeAtPace(page, text, gapMs) {
  const session = await page.context().newCDPSession(page);
  const start = Date.now();
  await Promise.all(
    [...text, '\r'].map((character, index) =>
      session.send('Input.dispatchKeyEvent', {
        type: 'keyDown',
        key: character === '\r' ? 'Enter' : character,
        text: character,
        timestamp: (start + index * gapMs) / 1000,
      }),
    ),
  );
}

export const swipe = (page, text) => typeAtPace(page, text, 5);
export const typeByHand = (page, text) => typeAtPace(page, text, 200);

/** What the keys of a US keyboard make on an AZERTY device, where that differs. */
const ON_AZERTY = { ...[...`à&é"'(-è_ç`], a: 'q', '.': ':', '-': ')' };
const codeOf = (it) =>
  ({ '.': 'Period', '-': 'Minus' })[it] ?? `${/\d/.test(it) ? 'Digit' : 'Key'}${it.toUpperCase()}`;

/** A reader that presses a US keyboard's keys. The debugging protocol has no Caps Lock. */
export function swipeKeys(page, text, { isAzerty = false, capsLock = false }) {
  const events = [...text].map((character) => {
    const lower = character.toLowerCase();
    const shiftKey = lower !== character;
    const made = (isAzerty && ON_AZERTY[lower]) || lower;
    const key = shiftKey === capsLock ? made : made.toUpperCase();
    return { key, code: codeOf(lower), shiftKey, modifierCapsLock: capsLock };
  });
  return page.evaluate(
    (all) => all.map((it) => new KeyboardEvent('keydown', it)).forEach((it) => dispatchEvent(it)),
    [...events, { key: 'Enter' }],
  );
}

export const verdict = (page, text) => page.getByRole('status').filter({ hasText: text }).waitFor();

/** A room, and a kiosk that is paired with it and has heard from the server. */
export async function openKiosk({ api }, browser, { capacity = 30, ...options } = {}) {
  const room = await api.room(capacity);
  const credential = await api.issue('kiosk', { roomId: room.id });
  const page = await browser.open('/', { token: credential.token, ...options });
  await page.getByRole('img', { name: 'The room’s code' }).waitFor();
  return { room, credential, page };
}
