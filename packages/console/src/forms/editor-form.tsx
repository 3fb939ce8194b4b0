import { Alert, List, Text } from '@mantine/core';
import { GitMerge } from 'lucide-react';
import { useEffect, useRef, type ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { Form } from './form.js';
import type { Editor } from './use-editor.js';

interface Props<Values extends Record<string, unknown>> {
  editor: Editor<Values>;
  labelOf: (field: keyof Values) => string;
  /** For the values that do not read well as they are. */
  describe?: (values: Values) => Partial<Record<keyof Values, ReactNode>>;
  onCancel: () => void;
  children: ReactNode;
}

export function EditorForm<Values extends Record<string, unknown>>(
  props: Props<Values>,
): ReactNode {
  const { editor, labelOf, describe, onCancel, children } = props;
  const { conflict } = editor;
  const t = useTranslations();
  const warning = useRef<HTMLDivElement>(null);
  // The form may be taller than the screen, and a second Enter must not save over what was not read.
  useEffect(() => {
    warning.current?.focus({ preventScroll: true });
    warning.current?.scrollIntoView({ block: 'center' });
  }, [conflict]);
  const plain = (value: unknown): string =>
    typeof value === 'boolean' ? t(value ? 'common.yes' : 'common.no') : String(value) || '—';
  return (
    <Form onSubmit={editor.save} onCancel={onCancel} sending={editor}>
      {children}
      {conflict && (
        <Alert
          ref={warning}
          tabIndex={-1}
          color="yellow"
          icon={<GitMerge size={20} />}
          title={t('conflict.title')}
        >
          <List size="sm" mb="xs">
            {conflict.theirKeys.map((key) => (
              <List.Item key={String(key)}>
                {labelOf(key)}:{' '}
                <b>{describe?.(conflict.theirs)[key] ?? plain(conflict.theirs[key])}</b>
                {conflict.clashes.includes(key) && ` (${t('conflict.clash')})`}
              </List.Item>
            ))}
          </List>
          <Text size="sm">{t('conflict.next')}</Text>
        </Alert>
      )}
    </Form>
  );
}
