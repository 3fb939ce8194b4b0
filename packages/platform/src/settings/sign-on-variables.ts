import { z } from 'zod';

const words = z.string().transform((list) => list.split(/[\s,]+/).filter(Boolean));

/** A wrong issuer does not stop the start: the sign-in page says what is wrong, and the doors work. */
export const signOnVariables = z.object({
  CATRACA_PUBLIC_URL: z
    .url({ protocol: /^https?$/, abort: true, error: 'must be like https://catraca.example.edu' })
    .refine((url) => new URL(url).pathname === '/', 'must have no path')
    .transform((url) => new URL(url).origin)
    .optional(),
  CATRACA_OIDC_ISSUER: z.string().max(300).optional(),
  CATRACA_OIDC_CLIENT_ID: z.string().trim().optional(),
  CATRACA_OIDC_CLIENT_SECRET: z.string().trim().optional(),
  CATRACA_OIDC_GOOGLE_DOMAINS: z.string().toLowerCase().pipe(words).optional(),
  CATRACA_OIDC_SCOPES: words.optional(),
});

type SignOnVariables = z.infer<typeof signOnVariables>;

export interface SingleSignOnSettings {
  /** The console's origin, which the provider sends people back to. */
  publicUrl: string;
  issuer: string;
  clientId: string;
  clientSecret: string | undefined;
  /** If there are any, the `hd` claim must be one of them. */
  googleDomains: string[];
  scopes: string[];
}

export function signOnProblems(env: SignOnVariables): string[] {
  if (!env.CATRACA_OIDC_ISSUER && !env.CATRACA_OIDC_CLIENT_ID) return [];
  return (['CATRACA_PUBLIC_URL', 'CATRACA_OIDC_ISSUER', 'CATRACA_OIDC_CLIENT_ID'] as const)
    .filter((name) => !env[name])
    .map((name) => `${name} is required for single sign-on`);
}

export function signOnSettings(env: SignOnVariables): SingleSignOnSettings | undefined {
  const { CATRACA_PUBLIC_URL: publicUrl, CATRACA_OIDC_ISSUER: issuer } = env;
  if (!publicUrl || !issuer || !env.CATRACA_OIDC_CLIENT_ID) return undefined;
  return {
    publicUrl,
    issuer,
    clientId: env.CATRACA_OIDC_CLIENT_ID,
    clientSecret: env.CATRACA_OIDC_CLIENT_SECRET,
    googleDomains: env.CATRACA_OIDC_GOOGLE_DOMAINS ?? [],
    scopes: [...new Set(['openid', 'profile', 'email', ...(env.CATRACA_OIDC_SCOPES ?? [])])],
  };
}
