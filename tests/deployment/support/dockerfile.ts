import { DockerfileParser } from 'dockerfile-ast';
import { read } from './repository.js';

/** Each instruction as `{ keyword, flags, text }`. */
export function instructionsOf(dockerfile = read('Dockerfile')) {
  return DockerfileParser.parse(dockerfile)
    .getInstructions()
    .map((it) => ({
      keyword: it.getKeyword(),
      flags: Object.fromEntries((it.getFlags?.() ?? []).map((f) => [f.getName(), f.getValue()])),
      text: it.getArgumentsContent().replace(/\\\n/g, '').trim(),
    }));
}

export const variablesOf = (text) =>
  Object.fromEntries(text.split(/\s+/).map((it) => it.split('=')));

export const lastOf = (keyword) => instructionsOf().findLast((it) => it.keyword === keyword).text;

export const imageEnvironment = () => variablesOf(lastOf('ENV'));

export const IMAGE_PORT = Number(imageEnvironment().PORT);
