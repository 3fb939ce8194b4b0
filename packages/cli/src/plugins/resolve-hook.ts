// Node runs this on a thread of its own, for each import that follows `register`.
import type { InitializeHook, ResolveHook } from 'node:module';

export interface Places {
  /** The URL of a file in the running package, from which `catraca/…` is that package itself. */
  own: string;
  /** The URL of the working folder. */
  working: string;
}

let places: Places;

export const initialize: InitializeHook<Places> = (given) => void (places = given);

export const resolve: ResolveHook = async (specifier, context, next) => {
  const from = async (parentURL: string, name = specifier): Promise<{ url: string }> =>
    next(name, { ...context, parentURL });
  // A plug-in gets the server's copy of the kit, wherever it lies, and so shares the server's clock.
  if (/^catraca\/connector(\/|$)/.test(specifier)) return from(places.own);
  const [, name] = /^plugin:(.+)/.exec(specifier) ?? [];
  if (!name) return next(specifier, context);
  // A package installed beside Catraca, as with `npm install --global`, is found too.
  return from(places.working, name).catch((error: unknown) =>
    from(places.own, name).catch(() => Promise.reject(error as Error)),
  );
};
