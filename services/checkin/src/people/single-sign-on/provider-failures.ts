import { message, Problem, type Message } from '@catraca/platform';

/** What openid-client's errors carry. `error` is the provider's own code. */
interface Failure {
  name?: string;
  code?: string;
  error?: string;
  status?: number;
  message?: string;
  cause?: Failure;
}

export const misconfigured = (said: Message): Problem =>
  new Problem(502, 'sign_on_misconfigured', said);

export const outOfDate = (): Problem =>
  new Problem(
    400,
    'sign_on_expired',
    'This sign-in took too long, or began elsewhere. Start again.',
  );

/** A failed `fetch` is a TypeError whose cause names the network's or the certificate's fault. */
function asUnreachable({ name, code, status, cause }: Failure): Problem | undefined {
  const answered = status ?? cause?.status ?? 0;
  const isBusy = answered >= 500 || answered === 429;
  if (!isBusy && code !== 'OAUTH_TIMEOUT' && !(name === 'TypeError' && cause)) return undefined;
  const detail = isBusy ? `HTTP ${answered}` : (cause?.code ?? code ?? 'network');
  const text = `The sign-in provider cannot be reached just now (${detail}). Try again soon. The doors work as usual.`;
  return new Problem(503, 'sign_on_unreachable', message('sign_on_unreachable', text, { detail }));
}

export function discoveryProblem(error: unknown, issuer: string): Problem {
  const text = `There is no sign-in provider at ${issuer}. An administrator must check CATRACA_OIDC_ISSUER.`;
  return (
    asUnreachable(error as Failure) ?? misconfigured(message('issuer_not_found', text, { issuer }))
  );
}

/** For a failure after the browser came back from the provider. */
export function exchangeProblem(error: unknown): Problem {
  const failure = error as Failure;
  const unreachable = asUnreachable(failure);
  if (unreachable) return unreachable;
  if (failure.error === 'invalid_grant') return outOfDate();
  if (failure.error === 'access_denied') {
    return new Problem(
      403,
      'sign_on_denied',
      'The sign-in was cancelled or refused at the provider.',
    );
  }
  if (failure.status === 401 || /^(invalid|unauthorized)_client$/.test(failure.error ?? '')) {
    const text =
      'The provider does not recognise Catraca. An administrator must check CATRACA_OIDC_CLIENT_ID and CATRACA_OIDC_CLIENT_SECRET, which may have expired.';
    return misconfigured(message('client_refused', text));
  }
  if (failure.code === 'OAUTH_JWT_TIMESTAMP_CHECK_FAILED') {
    const text =
      "This server's clock is minutes away from the provider's. An administrator must set it right.";
    return misconfigured(message('clocks_apart', text));
  }
  const detail = String(failure.error ?? failure.cause?.message ?? failure.message).slice(0, 100);
  const text = `The provider's answer cannot be accepted (${detail}). Try again, or tell an administrator.`;
  return new Problem(502, 'sign_on_failed', message('sign_on_failed', text, { detail }));
}
