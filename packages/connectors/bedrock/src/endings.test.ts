import { endingOf } from './endings.js';

function outcomeOf(answer) {
  try {
    return endingOf(answer);
  } catch (error) {
    return error.outcome;
  }
}

test.each([
  [429, 'ThrottlingException', 'Too many requests', 'throttled'],
  [429, 'ThrottlingException', 'Too many tokens, please wait', 'throttled'],
  [429, 'ThrottlingException', 'Too many tokens per day', 'wait'],
  [429, 'Unknown', 'Too many requests', 'throttled'],
  [429, 'ModelNotReadyException', '', 'retry'],
  [503, 'ServiceUnavailableException', 'Too many requests', 'retry'],
  [500, 'InternalServerException', '', 'retry'],
  [502, 'SyntaxError', 'Unexpected token <', 'retry'],
  [200, 'SyntaxError', 'Unexpected token <', 'retry'],
  [424, 'ModelErrorException', '', 'retry'],
  [408, 'ModelTimeoutException', '', 'timed-out'],
  [400, 'ValidationException', 'Input is too long for requested model.', 'too-long'],
  [400, 'ValidationException', 'Use an inference profile.', 'fail'],
  [400, 'ServiceQuotaExceededException', '', 'bad-credentials'],
  [403, 'AccessDeniedException', '', 'bad-credentials'],
  [404, 'ResourceNotFoundException', '', 'bad-credentials'],
])('HTTP %d %s "%s" is %s', (status, name, message, kind) => {
  const outcome = outcomeOf({ status, name, message });
  expect(outcome.kind).toBe(kind);
  expect(JSON.stringify(outcome)).not.toMatch(/too many/i);
});

test.each([
  ['end_turn', 'text', 'whole'],
  ['stop_sequence', 'text', 'whole'],
  ['end_turn', ' ', 'retry'],
  ['max_tokens', 'text', 'cut'],
  ['model_context_window_exceeded', 'text', 'too-long'],
  ['guardrail_intervened', 'text', 'fail'],
  ['content_filtered', 'text', 'fail'],
  ['malformed_model_output', 'text', 'retry'],
  ['tool_use', 'text', 'retry'],
])('%s with "%s" is %s', (stopReason, text, kind) => {
  const content = [{ reasoningContent: {} }, { text }];
  expect(outcomeOf({ output: { stopReason, output: { message: { content } } } }).kind).toBe(kind);
});

test('an empty success is retried', () => expect(outcomeOf({ output: {} }).kind).toBe('retry'));

const thinking = (text) => ({ reasoningContent: { reasoningText: { text } } });

test.each([
  ['only thinking', [thinking('Hmm')], 'thought'],
  ['nothing at all', [], 'thought'],
  [
    'a few words after much thinking',
    [thinking('Hmm'.repeat(99)), { text: 'x'.repeat(50) }],
    'thought',
  ],
  ['fewer letters than tokens', [{ text: '{"find' }], 'thought'],
  ['thinking inside its text', [{ text: `<think>${'Hmm'.repeat(99)}` }], 'thought'],
  ['much text after a little thinking', [thinking('Hmm'), { text: 'x'.repeat(160) }], 'cut'],
])('a reply that stops at maxTokens with %s', (_, content, kind) => {
  const output = { message: { content } };
  const answer = { output: { stopReason: 'max_tokens', output, usage: { outputTokens: 40 } } };
  expect(outcomeOf(answer).kind).toBe(kind);
});
