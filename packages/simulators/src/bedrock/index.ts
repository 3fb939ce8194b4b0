import type { z } from 'zod';
import { createServer, listen, type Simulation } from '../simulator.js';
import { converseSchema, CREDENTIALS, isAuthorised } from './requests.js';
import { bedrockOptions, BedrockRuntime, invalid, type BedrockError } from './runtime.js';

const BARE_MODEL_ID = 'simulated.model-v1:0';
const MODEL_ID = `us.${BARE_MODEL_ID}`;

export interface BedrockSimulation extends Simulation {
  runtime: BedrockRuntime;
  /** Works in the place of the connection's access key. */
  apiKey: string;
}

function refusal(authorization: string | undefined, modelId: string): BedrockError | undefined {
  if (!isAuthorised(authorization)) {
    return { status: 403, name: 'AccessDeniedException', message: 'The credentials are invalid.' };
  }
  if (modelId === MODEL_ID) return undefined;
  if (modelId === BARE_MODEL_ID) return invalid('Retry with the ID of an inference profile.');
  return { status: 404, name: 'ResourceNotFoundException', message: 'There is no such model.' };
}

/** Bedrock's Converse API over HTTP/1.1. Like the real one, it sends no header about its quotas. */
export async function startBedrock(
  given: z.input<typeof bedrockOptions> = {},
): Promise<BedrockSimulation> {
  const options = bedrockOptions.parse(given);
  const runtime = new BedrockRuntime(options);
  const app = createServer({ bodyLimit: 2 ** 24 });

  app.post<{ Params: { modelId: string } }>(
    '/model/:modelId/converse',
    async ({ params, headers, body }, reply) => {
      const { data, error } = converseSchema.safeParse(body);
      const answer =
        refusal(headers.authorization, params.modelId) ??
        (data ? await runtime.converse(data) : invalid(error.message));
      if (!('status' in answer)) return answer;
      const { status, name, message } = answer;
      return reply.status(status).header('x-amzn-errortype', name).send({ message });
    },
  );

  const server = await listen(app, options.port);
  const { region, apiKey, ...secrets } = CREDENTIALS;
  const { callsPerSecond, tokensPerWindow, windowMs, burndown } = options;
  const connection = {
    connector: 'bedrock',
    settings: { region, modelId: MODEL_ID, endpoint: server.url, burndown },
    secrets,
    limits: [
      { kind: 'concurrency', limit: 3 },
      { kind: 'rolling', limit: callsPerSecond, window: '1s' },
      { kind: 'rolling', limit: tokensPerWindow, window: `${windowMs}ms`, unit: 'tokens' },
    ],
  };
  return { ...server, connection, runtime, apiKey };
}
