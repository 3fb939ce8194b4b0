import { useTranslations } from 'use-intl';
import { ApiError } from '../api/client.js';
import { useServerText } from '../i18n/server-text.js';
import { problems } from './messages.js';

const isKnown = (reason: string): reason is keyof typeof problems =>
  Object.hasOwn(problems, reason);

/** A refusal in the reader's language; one with no translation is shown in the server's words. */
export function useProblemText(): (error: Error) => string {
  const t = useTranslations('problems');
  const serverText = useServerText();
  return (error) =>
    error instanceof ApiError && isKnown(error.reason)
      ? t(error.reason)
      : serverText(error.message);
}
