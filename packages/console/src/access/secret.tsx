import type { NewSignInLink } from '@catraca/api-client';
import { Alert, Button, CopyButton, Group, Stack, Text, TextInput } from '@mantine/core';
import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useFormatter, useTranslations } from 'use-intl';
import { QrCode } from '../qr/qr-code.js';
import { issueLink } from '../session/sign-in.js';
import { Dialog } from '../ui/dialog.js';
import { Loaded } from '../ui/states.js';

const LOOPBACK = /^(localhost|127\.[\d.]+|\[::1\])$/;

export function Secret({ label, value }: { label: string; value: string }): ReactNode {
  const t = useTranslations('access');
  return (
    <Group gap="xs" align="flex-end" wrap="nowrap">
      <TextInput
        label={label}
        flex={1}
        readOnly
        value={value}
        onFocus={(event) => event.target.select()}
      />
      {/* Plain HTTP has no clipboard API. */}
      {isSecureContext && (
        <CopyButton value={value}>
          {({ copied, copy }) => <Button onClick={copy}>{t(copied ? 'copied' : 'copy')}</Button>}
        </CopyButton>
      )}
    </Group>
  );
}

export function IssuedLink({ url, expiresAt }: { url: string; expiresAt: string }): ReactNode {
  const t = useTranslations('access');
  const format = useFormatter();
  return (
    <Stack>
      <Text size="sm">
        {t('linkHint', { time: format.dateTime(new Date(expiresAt), 'moment') })}
      </Text>
      <QrCode text={url} label={t('linkCode')} />
      <Secret label={t('link')} value={url} />
      {LOOPBACK.test(location.hostname) && <Alert color="yellow">{t('loopback')}</Alert>}
    </Stack>
  );
}

export function LinkButton(props: {
  label: string;
  icon: ReactNode;
  /** What the link grants, or how to make a link of another sort. */
  grant: NewSignInLink | (() => ReturnType<typeof issueLink>);
}): ReactNode {
  const { grant } = props;
  const issuing = useMutation({
    mutationFn: () => (typeof grant === 'function' ? grant() : issueLink(grant)),
  });
  const issue = (): void => issuing.mutate();
  return (
    <>
      <Button variant="default" leftSection={props.icon} onClick={issue}>
        {props.label}
      </Button>
      {!issuing.isIdle && (
        <Dialog title={props.label} onClose={issuing.reset}>
          <Loaded query={{ ...issuing, refetch: issue }}>
            {(link) => <IssuedLink {...link} />}
          </Loaded>
        </Dialog>
      )}
    </>
  );
}
