// Loaded into each replica before the product. It skews the process's clock, and labels its calls.
import { subscribe } from 'node:diagnostics_channel';
import { readFileSync } from 'node:fs';
import { now } from '../clock.js';

const { FAULTS_REPLICA = '', FAULTS_SKEW_FILE = '' } = process.env;

const readSkew = (): number => Number(readFileSync(FAULTS_SKEW_FILE, 'utf8'));
let skewMs = readSkew();
process.on('SIGUSR2', () => (skewMs = readSkew()));

const trueNow = Date.now;
Date.now = () => trueNow() + skewMs;
globalThis.Date = new Proxy(Date, {
  construct: (target, values: unknown[], subclass) =>
    Reflect.construct(target, values.length > 0 ? values : [Date.now()], subclass) as Date,
});

// Each second replica's `timeOrigin` is an hour slow, so the product cannot tell the time by it.
if (FAULTS_REPLICA.endsWith('-2')) {
  Object.defineProperty(performance, 'timeOrigin', { value: performance.timeOrigin - 3_600_000 });
}

// The provider cannot otherwise tell which calls a freeze held up.
subscribe('undici:request:create', (message) => {
  const { request } = message as { request: { addHeader(name: string, value: string): void } };
  request.addHeader('x-replica', FAULTS_REPLICA);
  request.addHeader('x-begun-at', String(now()));
});
