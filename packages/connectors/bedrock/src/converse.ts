import type {
  BedrockRuntimeClientConfig,
  ConverseCommandInput,
  ConverseCommandOutput,
} from '@aws-sdk/client-bedrock-runtime';
import type { Config } from '@catraca/connector-kit';
import type { Secrets, Settings } from './settings.js';

/** How Bedrock answered: with a generation, or with an error by its name. */
export type Answer =
  { output: Partial<ConverseCommandOutput> } | { status: number; name: string; message: string };

export type Conversation = Omit<ConverseCommandInput, 'modelId'>;

/** Leaves the SDK nothing to take from the environment, a profile or instance metadata. */
function configOf({ settings, secrets }: Config<Settings, Secrets>): BedrockRuntimeClientConfig {
  const { apiKey = '', accessKeyId = '', secretAccessKey = '', sessionToken } = secrets;
  return {
    region: settings.region,
    endpoint: settings.endpoint,
    ignoreConfiguredEndpointUrls: true,
    useFipsEndpoint: false,
    useDualstackEndpoint: false,
    defaultsMode: 'standard',
    credentials: { accessKeyId, secretAccessKey, sessionToken },
    token: { token: apiKey },
    // Otherwise AWS_BEARER_TOKEN_BEDROCK would win over the credentials.
    authSchemePreference: [apiKey ? 'httpBearerAuth' : 'sigv4'],
    // The limiter would not see the SDK's own attempts.
    maxAttempts: 1,
    retryMode: 'standard',
  };
}

/** Returns a function that makes exactly one call, and throws if no reply comes. */
export async function prepareCall(
  config: Config<Settings, Secrets>,
  conversation: Conversation,
): Promise<(deadline: AbortSignal) => Promise<Answer>> {
  // It warns that its later releases need a newer Node, which is nothing to a user of this one.
  process.env.AWS_SDK_JS_NODE_VERSION_SUPPORT_WARNING_DISABLED ??= 'true';
  const { BedrockRuntimeClient, ConverseCommand } = await import('@aws-sdk/client-bedrock-runtime');
  const { NodeHttpHandler } = await import('@smithy/node-http-handler');
  // A connection per call: gateways drop idle ones without a word, and a lost call holds its slot.
  const agent = { keepAlive: false };
  const requestHandler = new NodeHttpHandler({ httpAgent: agent, httpsAgent: agent });
  const client = new BedrockRuntimeClient({ ...configOf(config), requestHandler });
  const command = new ConverseCommand({ ...conversation, modelId: config.settings.modelId });

  return async (abortSignal) => {
    try {
      return { output: await client.send(command, { abortSignal }) };
    } catch (error) {
      const { name, message, $metadata } = error as Error & Partial<ConverseCommandOutput>;
      const status = $metadata?.httpStatusCode;
      if (status === undefined || abortSignal.aborted) throw error;
      return { status, name, message };
    } finally {
      client.destroy();
    }
  };
}
