import { useMessages } from 'use-intl';

/** What the forms call a field of a student or a room, or the import page one that no form has. */
export function useFieldLabel(): (field: string) => string {
  const { rooms, students, imports } = useMessages();
  const { inactive } = imports;
  const labels: Record<string, string> = { ...imports, ...rooms, ...students, inactive };
  return (field) => labels[field] ?? field;
}
