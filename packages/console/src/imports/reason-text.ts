import { useFieldText } from '../forms/field-text.js';
import { useFieldLabel } from './field-label.js';

/** A row is rejected with a sentence, or with `field: complaint; field: complaint`. */
export function useReasonText(): (reason: string) => string {
  const labelOf = useFieldLabel();
  const textOf = useFieldText();
  return (reason) =>
    reason
      .split(/; (?=\w+: )/)
      .map((part) => {
        const [, field, complaint = ''] = /^(\w+): (.*)/s.exec(part) ?? [];
        return field ? `${labelOf(field)}: ${textOf(complaint)}` : textOf(part);
      })
      .join('; ');
}
