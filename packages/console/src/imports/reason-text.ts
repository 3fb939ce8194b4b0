import { useMessages } from 'use-intl';
import { useFieldText } from '../forms/field-text.js';

/** A row is rejected with a sentence, or with `field: complaint; field: complaint`. */
export function useReasonText(): (reason: string) => string {
  const { rooms, students } = useMessages();
  const labels: Record<string, string> = { ...rooms, ...students };
  const textOf = useFieldText();
  return (reason) =>
    reason
      .split(/; (?=\w+: )/)
      .map((part) => {
        const [, field, complaint = ''] = /^(\w+): (.*)/s.exec(part) ?? [];
        return field ? `${labels[field] ?? field}: ${textOf(complaint)}` : textOf(part);
      })
      .join('; ');
}
