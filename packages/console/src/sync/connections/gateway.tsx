import type { Gateway } from '@catraca/api-client';
import { Button, Code, Stack } from '@mantine/core';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { useTranslations } from 'use-intl';
import { Secret } from '../../access/secret.js';
import { useGet } from '../../api/queries.js';
import { useIsAdmin } from '../../session/session.js';
import { Hint, Panel } from '../../ui/layout.js';
import classes from '../sync.module.css';

type Sample = (url: string, example: Gateway['example']) => string;

const forShell = (text: string): string => `'${text.replaceAll("'", "'\\''")}'`;

const curl: Sample = (url, { method, body }) =>
  [
    `curl -gi ${method === 'GET' ? '' : `-X ${method} `}${forShell(url)}`,
    '-H "Authorization: Bearer $CATRACA_TOKEN"',
    ...(body ? ["-H 'Content-Type: application/json'", `-d ${forShell(body)}`] : []),
  ].join(' \\\n  ');

const python: Sample = (url, { method, body }) =>
  [
    `import ${body ? 'json, ' : ''}os, requests`,
    `reply = requests.${method.toLowerCase()}(`,
    `    ${JSON.stringify(url)},`,
    '    headers={"Authorization": "Bearer " + os.environ["CATRACA_TOKEN"]},',
    ...(body ? [`    json=json.loads(${JSON.stringify(body)}),`] : []),
    ')',
  ].join('\n');

/** How a program calls the provider through the connection. Nothing, if its connector has no gateway. */
export function GatewayPanel({ name }: { name: string }): ReactNode {
  const t = useTranslations('gateway');
  const isAdmin = useIsAdmin();
  const { data } = useGet('/connections/{name}/gateway', { path: { name } });
  if (!data?.origin) return null;
  const { origin, example } = data;
  const address = location.origin + data.path;
  const newToken = (
    <Button variant="default" component={Link} to={`/access?new=gateway&connection=${name}`}>
      {t('newToken')}
    </Button>
  );
  return (
    <Panel title={t('title')} description={t('description')} actions={isAdmin && newToken}>
      <Secret label={t('address', { origin })} value={address} />
      <Stack gap="xs">
        {Object.entries({ curl, Python: python }).map(([language, sample]) => (
          <details key={language} className={classes.record} open={language === 'curl'}>
            <summary>{t('sample', { language })}</summary>
            <Code block>{sample(address + example.path, example)}</Code>
          </details>
        ))}
        <Hint>{t('sampleHint')}</Hint>
      </Stack>
    </Panel>
  );
}
