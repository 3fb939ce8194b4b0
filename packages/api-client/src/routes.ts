import type { paths } from './generated.js';

export type Method = 'get' | 'post' | 'put' | 'patch' | 'delete';

/** The paths, under /api/v1, that take this method. */
export type Path<M extends Method = 'get'> = {
  [P in keyof paths]: paths[P][M] extends object ? P : never;
}[keyof paths];

type Json<Responses> = {
  [Status in Exclude<keyof Responses, 'default'>]: Responses[Status] extends {
    content: { 'application/json': infer Body };
  }
    ? Body
    : undefined;
}[Exclude<keyof Responses, 'default'>];

/** The JSON of a success. */
export type Reply<P extends keyof paths, M extends Method = 'get'> = paths[P][M] extends {
  responses: infer Responses;
}
  ? Json<Responses>
  : never;

/** A path whose reply is a page of a list. */
export type ListPath = { [P in Path]: Reply<P> extends { nextCursor: unknown } ? P : never }[Path];
export type Item<P extends Path> = Reply<P> extends { items: (infer It)[] } ? It : never;

type PathPart<Parameters> = Parameters extends { path: infer Path } ? { path: Path } : unknown;
type QueryPart<Parameters> = Parameters extends { query?: infer Query }
  ? { query?: { [Name in keyof Query]: Query[Name] | '' | null } }
  : unknown;
type BodyPart<Operation> = Operation extends { requestBody: { content: infer Content } }
  ? { body: Content[keyof Content] }
  : unknown;

export interface Options {
  /** The version that was edited, for `If-Match`. */
  version?: number;
  /** In place of the client's own. */
  token?: string;
  signal?: AbortSignal;
}

/** A request's `path` values, `query` and `body`. Empty query values are left out. */
export type Input<P extends keyof paths, M extends Method = 'get'> = Options &
  (paths[P][M] extends { parameters: infer Parameters }
    ? PathPart<Parameters> & QueryPart<Parameters> & BodyPart<paths[P][M]>
    : unknown);

/** An argument that may be left out if it has no required field. */
export type Argument<T> = object extends T ? [input?: T] : [input: T];
