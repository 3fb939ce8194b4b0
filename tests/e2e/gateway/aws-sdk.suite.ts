import { execFile } from 'node:child_process';
import { createHash, createHmac } from 'node:crypto';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { crc32 } from 'node:zlib';
import { useBedrock } from '../bedrock/support.js';
import { eventually } from '../support/eventually.js';
import { gate, provider } from '../support/provider.js';
import { programFor, untilCalls } from './support.js';

const KEYS = {
  accessKeyId: 'DUMMYACCESSKEYID',
  secretAccessKey: 'dummy-secret-access-key',
  sessionToken: 'dummy-session-token',
};
const ARN = 'arn:aws:bedrock:us-east-1:000000000000:inference-profile/us.made-up-v1:0';
const TOKENS = [{ kind: 'rolling', limit: 50_000, window: '1h', unit: 'tokens' }];
const messages = [{ role: 'user', content: [{ text: 'Olá' }] }];

const sha256 = (text) => createHash('sha256').update(text).digest('hex');

/** Signature Version 4 of a POST with no query, from AWS's description and with none of its code. */
function signatureOf({ url, headers, body }) {
  const [, scope, names] = /Credential=\w+\/(\S+), SignedHeaders=(\S+),/.exec(
    headers.authorization,
  );
  const lines = names.split(';').map((name) => `${name}:${headers[name]}\n`);
  const path = url.split('/').map(encodeURIComponent).join('/');
  const canonical = ['POST', path, '', lines.join(''), names, sha256(body)].join('\n');
  const signed = ['AWS4-HMAC-SHA256', headers['x-amz-date'], scope, sha256(canonical)].join('\n');
  const hmac = (key, text) => createHmac('sha256', key).update(text).digest();
  return [...scope.split('/'), signed].reduce(hmac, `AWS4${KEYS.secretAccessKey}`).toString('hex');
}

/** One message of AWS's event stream. */
function event(type, payload) {
  const uint32 = (value) => Buffer.from(value.toString(16).padStart(8, '0'), 'hex');
  const sealed = (bytes) => Buffer.concat([bytes, uint32(crc32(bytes))]);
  const headers = Object.entries({ ':message-type': 'event', ':event-type': type })
    .map(
      ([name, value]) =>
        String.fromCharCode(name.length) + name + String.fromCharCode(7, 0, value.length) + value,
    )
    .join('');
  const content = Buffer.from(headers + JSON.stringify(payload));
  const prelude = sealed(Buffer.concat([uint32(content.length + 16), uint32(headers.length)]));
  return sealed(Buffer.concat([prelude, content]));
}

export function awsSdk(catraca) {
  const { api } = catraca;
  const startBedrock = useBedrock(api);
  const tokensUsed = async (name) => (await api.read(`/connections/${name}/quota`)).rules[0].used;
  const connectTo = ({ url: endpoint }, limits = TOKENS) =>
    api.connect({
      connector: 'bedrock',
      settings: { region: 'us-east-1', modelId: ARN, endpoint },
      secrets: KEYS,
      limits,
    });

  async function callWithSdk({ root, token }, calls) {
    const endpoint = api.urlFor('/connections') + root;
    const script = join(import.meta.dirname, 'aws-sdk-caller.js');
    const argument = JSON.stringify(calls.map((it) => ({ endpoint, token, ...it })));
    const env = { HOME: catraca.folder, AWS_EC2_METADATA_DISABLED: 'true' };
    return JSON.parse(
      (await promisify(execFile)(process.execPath, [script, argument], { env })).stdout,
    );
  }

  test('it converses with the token as a bearer or as its key, and is charged what it used', async () => {
    const { connection, runtime } = await startBedrock({ limits: TOKENS });
    runtime.onCall = () => ({ text: 'Bom dia' });
    const { modelId } = (await api.read(`/connections/${connection}`)).settings;
    const program = await programFor(catraca, connection);
    const asking = (maxTokens) => ({ modelId, messages, inferenceConfig: { maxTokens } });
    const [first, second, unknown, tooCostly, tooSoon] = await callWithSdk(program, [
      { way: 'bearer', input: asking(100) },
      { way: 'key', input: { modelId, messages } },
      { way: 'bearer', input: { modelId: 'other', messages } },
      { way: 'bearer', input: asking(10_001) },
      { way: 'bearer', input: asking(9990) },
    ]);
    expect([first, second].map(({ output }) => output.message.content[0].text)).toEqual([
      'Bom dia',
      'Bom dia',
    ]);
    expect(runtime.calls.map(({ maxTokens }) => maxTokens)).toEqual([100, 4000]);
    expect(unknown).toMatchObject({ name: 'ResourceNotFoundException', status: 404 });
    expect(tooCostly).toMatchObject({ status: 413, message: expect.stringContaining('never fit') });
    expect(tooSoon).toMatchObject({
      status: 429,
      message: expect.stringContaining('Try again in'),
    });
    const tokens = 2 * (first.usage.inputTokens + 5 * first.usage.outputTokens);
    expect(await tokensUsed(connection)).toBe(tokens);
    expect(await program.spent()).toMatchObject({ calls: 3, units: { tokens } });
  });

  test("a stream is signed with the connection's keys, and charged by its last event", async () => {
    const usage = { inputTokens: 7, outputTokens: 3, totalTokens: 10 };
    const source = await provider((_, response) => {
      response.writeHead(200, { 'content-type': 'application/vnd.amazon.eventstream' });
      response.write(event('contentBlockDelta', { delta: { text: '"usage":{"inputTokens":1}' } }));
      response.end(event('metadata', { usage }));
    });
    const name = await connectTo(source);
    const program = await programFor(catraca, name);
    const [events] = await callWithSdk(program, [
      { way: 'key', isStream: true, input: { modelId: ARN, messages } },
    ]);
    expect(events).toMatchObject([{ contentBlockDelta: {} }, { metadata: { usage } }]);
    const [call] = source.calls;
    expect(call.url).toBe(`/model/${encodeURIComponent(ARN)}/converse-stream`);
    expect(call.headers.authorization).toMatch(
      new RegExp(`Credential=${KEYS.accessKeyId}/.*host.*Signature=${signatureOf(call)}$`),
    );
    expect(call.headers['x-amz-security-token']).toBe(KEYS.sessionToken);
    expect(JSON.stringify(call)).not.toContain(program.token);
    expect(await tokensUsed(name)).toBe(7 + 5 * 3);
    expect((await program.send('POST', '/async-invoke', {})).status).toBe(403);
  });

  test('a model that writes on after its caller has gone keeps its slot, and is charged', async () => {
    const writing = gate();
    const source = await provider(async (_, response) => {
      await writing.opened;
      response
        .setHeader('x-amzn-bedrock-input-token-count', 4)
        .setHeader('x-amzn-bedrock-output-token-count', 2);
      return {};
    });
    const name = await connectTo(source, [...TOKENS, { kind: 'concurrency', limit: 1 }]);
    const program = await programFor(catraca, name);
    const call = program.begin('POST', '/model/m/invoke').end('{"max_tokens":1000}');
    await untilCalls(source, 1);
    call.destroy();
    expect(await tokensUsed(name)).toBeGreaterThan(5000);
    expect((await program.get('/async-invoke', { prefer: 'wait=1.5' })).status).toBe(429);
    writing.open();
    await eventually(async () => expect(await tokensUsed(name)).toBe(4 + 5 * 2));
  });
}
