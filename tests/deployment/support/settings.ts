import { loadSettings } from '@catraca/platform/basics';
import { environmentSchema } from '../../../packages/platform/src/settings/settings.js';
import { imageEnvironment } from './dockerfile.js';

/** What a container of the image would say, or silently ignore, given `args` and `variables`. */
export function settingsProblems([command, service], variables) {
  const env = { ...imageEnvironment(), ...variables };
  const problems = Object.keys(env)
    .filter((name) => !(name in environmentSchema.shape) && name !== 'NODE_ENV')
    .map((name) => `${name} is not a setting`);
  if (command !== 'migrate' && !/^start (checkin|sync|analytics)$/.test(`${command} ${service}`)) {
    return [`${command} ${service} is not a command`];
  }
  try {
    loadSettings(env, service && [service]);
  } catch (error) {
    problems.push(error.message);
  }
  return problems;
}
