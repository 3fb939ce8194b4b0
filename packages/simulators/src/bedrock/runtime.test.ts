import { startBedrock } from './index.js';

async function answers(options, texts, maxTokens) {
  const bedrock = await startBedrock({ latencyMs: 0, ...options });
  bedrock.runtime.onCall = () => ({ text: 'four'.repeat(100) });
  const endings = [];
  for (const text of texts) {
    const reply = await fetch(
      `${bedrock.url}/model/${bedrock.connection.settings.modelId}/converse`,
      {
        method: 'POST',
        headers: { authorization: `Bearer ${bedrock.apiKey}`, 'content-type': 'application/json' },
        body: JSON.stringify({
          messages: [{ role: 'user', content: [{ text }] }],
          inferenceConfig: { maxTokens },
        }),
      },
    );
    const { stopReason, message } = await reply.json();
    endings.push(stopReason ?? `${reply.headers.get('x-amzn-errortype')} ${message}`);
  }
  await bedrock.close();
  return endings;
}

test('output is settled at its burndown, and the next reservation is refused', async () => {
  expect(await answers({ tokensPerWindow: 600 }, ['Hi', 'Hi'], 200)).toEqual([
    'end_turn',
    expect.stringMatching(/^ThrottlingException Too many tokens,/),
  ]);
});

test('what a call reserved and did not use is refunded', async () => {
  const options = { tokensPerWindow: 600, burndown: 1 };
  expect(await answers(options, ['Hi', 'Hi'], 400)).toEqual(['end_turn', 'end_turn']);
});

test('a reply stops at maxTokens, and a blank block is refused', async () => {
  expect(await answers({}, ['Hi', ' '], 99)).toEqual([
    'max_tokens',
    expect.stringMatching(/^ValidationException/),
  ]);
});

test("thinking is spent from maxTokens, which may not pass the model's limit", async () => {
  const options = { thinkingTokens: 50, outputTokens: 150 };
  const ending = async (maxTokens) => (await answers(options, ['Hi'], maxTokens))[0];
  expect([await ending(149), await ending(150), await ending(151)]).toEqual([
    'max_tokens',
    'end_turn',
    expect.stringMatching(/^ValidationException .* model limit of 150/),
  ]);
});
