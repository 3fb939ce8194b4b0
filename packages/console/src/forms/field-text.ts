import { useTranslations } from 'use-intl';
import { useServerText } from '../i18n/server-text.js';
import type { fieldProblems } from './messages.js';

/** The API says what is wrong with a field in English, and with no code. */
const PATTERNS: [RegExp, keyof typeof fieldProblems][] = [
  [/^(is required|must not be empty)$/, 'required'],
  [/^is taken/, 'taken'],
  [/^has wrong check digits$/, 'checkDigits'],
  [/^must be a CPF/, 'cpf'],
  [/^must be an email/, 'email'],
  [/^must be yes or no$/, 'yesOrNo'],
  [/^must be a whole number/, 'wholeNumber'],
  [/^must have at most (\d+) characters$/, 'tooLong'],
  [/^is also in row (\d+)$/, 'repeated'],
  [/^belongs to \w+ (.+)$/, 'belongsTo'],
  [/^must not be in the future$/, 'future'],
  [/^must not be before checkedInAt$/, 'beforeStart'],
  [/^must be within 7 days/, 'tooLongAVisit'],
  [/^must be within the retention/, 'tooOld'],
];

/** Translates the usual complaints, and leaves the others as they are. */
export function useFieldText(): (message: string) => string {
  const t = useTranslations('fieldProblems');
  const serverText = useServerText();
  return (message) => {
    for (const [pattern, key] of PATTERNS) {
      const match = pattern.exec(message);
      if (match) return t(key, { value: match[1] ?? '' });
    }
    return serverText(message);
  };
}
