import { z } from 'zod';
import { complaint } from './basics.js';

const SECRET_PARAMETER = /^(api[-_]?key|(access[-_]?)?token|(client[-_]?)?secret|password)$/i;
const NOT_HTTP = complaint('not_http_url', 'must be an http:// or https:// URL');

function holdsSecret({ username, password, searchParams }: URL): boolean {
  return (
    Boolean(username || password) ||
    [...searchParams.keys()].some((it) => SECRET_PARAMETER.test(it))
  );
}

export const httpUrlField = z.url({ protocol: /^https?$/, abort: true, error: NOT_HTTP }).max(2000);

/** Settings are stored in the clear and shown in replies. */
export const publicUrlField = httpUrlField.refine(
  (url) => !holdsSecret(new URL(url)),
  complaint('url_holds_secret', 'must not hold a password or a key: those go in secrets'),
);

/** Pasted secrets often end in a line break, which no header can carry. */
export const secretField = z
  .string()
  .trim()
  .min(1)
  .max(16_384)
  .regex(/^[ -~]*$/, complaint('not_ascii', 'must be printable ASCII'));

export const tokenOrClientSchema = z.strictObject({
  token: secretField.optional(),
  clientId: secretField.optional(),
  clientSecret: secretField.optional(),
});
