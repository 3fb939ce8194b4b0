import type { NewSignInLink } from '@catraca/api-client';
import { Button } from '@mantine/core';
import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { issueLink } from '../session/sign-in.js';
import { Dialog } from '../ui/dialog.js';
import { Loaded } from '../ui/states.js';
import { IssuedLink } from './secret.js';

export function LinkButton(props: {
  label: string;
  icon: ReactNode;
  grant: NewSignInLink;
}): ReactNode {
  const issuing = useMutation({ mutationFn: () => issueLink(props.grant) });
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
