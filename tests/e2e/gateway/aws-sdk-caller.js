// A program that uses the AWS SDK as its makers wrote it, pointed at the gateway.
import {
  BedrockRuntimeClient,
  ConverseCommand,
  ConverseStreamCommand,
} from '@aws-sdk/client-bedrock-runtime';
import { NodeHttpHandler } from '@smithy/node-http-handler';

const answers = [];
for (const { endpoint, token, way, isStream, input } of JSON.parse(process.argv[2])) {
  const isBearer = way === 'bearer';
  const client = new BedrockRuntimeClient({
    endpoint,
    region: 'us-east-1',
    defaultsMode: 'standard',
    maxAttempts: 1,
    requestHandler: new NodeHttpHandler(),
    credentials: { accessKeyId: isBearer ? 'DUMMY' : token, secretAccessKey: 'unused' },
    ...(isBearer && { token: { token }, authSchemePreference: ['httpBearerAuth'] }),
  });
  try {
    const output = await client.send(
      new (isStream ? ConverseStreamCommand : ConverseCommand)(input),
    );
    const events = [];
    for await (const event of output.stream ?? []) events.push(event);
    answers.push(isStream ? events : output);
  } catch ({ name, message, $metadata }) {
    answers.push({ name, message, status: $metadata?.httpStatusCode });
  }
  client.destroy();
}
console.log(JSON.stringify(answers));
