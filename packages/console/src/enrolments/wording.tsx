import { useMemo, type PropsWithChildren, type ReactNode } from 'react';
import { useMessages } from 'use-intl';
import { OwnWording } from '../i18n/server-text.js';

/** Within it, the server's complaints name fields as the forms of enrolments do. */
export function EnrolmentWording({ children }: PropsWithChildren): ReactNode {
  const { enrolmentFields } = useMessages();
  const wording = useMemo(() => {
    const labels = new Map<string, string>(Object.entries(enrolmentFields));
    return { labelOf: (field: string) => labels.get(field) ?? field };
  }, [enrolmentFields]);
  return <OwnWording value={wording}>{children}</OwnWording>;
}
