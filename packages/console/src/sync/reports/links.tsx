import type { ConnectorAction, Connector, ConnectorReport, ReportLink } from '@catraca/api-client';
import { Anchor, Button } from '@mantine/core';
import { useMutation } from '@tanstack/react-query';
import { createContext, use, type ReactNode } from 'react';
import { Link } from 'react-router';
import { api } from '../../api/client.js';
import { useSession } from '../../session/session.js';
import { withQuery } from '../../ui/address-state.js';
import { saveFile } from '../../ui/download-button.js';
import { ErrorNote } from '../../ui/states.js';
import type { Values } from '../form/schema.js';
import { connectionPage } from '../links.js';
import { useLabel } from '../wording.js';

const FILE_ROUTE = '/connections/{name}/reports/{report}/files/{file}';

export interface LinkScope {
  connection: string;
  connector: Connector;
  report: ConnectorReport;
  /** The form opens outside the row, which the action may take out of the report. */
  startAction: (action: ConnectorAction, input?: Values) => void;
}

export const Links = createContext<LinkScope | undefined>(undefined);

async function download(
  path: Record<'name' | 'report' | 'file', string>,
  query?: Values,
): Promise<void> {
  const reply = await api.send('get', FILE_ROUTE, { path, query } as never);
  const name = /filename="(.+?)"/.exec(reply.headers.get('content-disposition') ?? '')?.[1];
  saveFile(await reply.blob(), name ?? path.file);
}

/** A cell's text as a link, or with no text a button. What this person may not do is not offered. */
export function LinkTo(props: {
  link: ReportLink;
  children?: ReactNode;
  onAction?: () => void;
}): ReactNode {
  const { link, children, onAction } = props;
  const { connection, connector, report, startAction } = use(Links) as LinkScope;
  const labelOf = useLabel();
  const role = useSession()?.me.role;
  const saving = useMutation({
    mutationFn: (file: string) =>
      download({ name: connection, report: report.name, file }, link.filters),
  });
  const other = connector.reports.find(({ name }) => name === link.report);
  const file = report.files.find(({ name }) => name === link.file);
  const action = connector.actions.find(
    ({ name, roles }) => name === link.action && roles.some((it) => it === role),
  );
  const target = other ?? file ?? action;
  if (!target) return children;

  const label = labelOf({ name: target.name, label: link.label ?? target.label });
  const asLink = { underline: 'always', inherit: true, title: label, children } as const;
  const asButton = { size: 'compact-sm', variant: 'default', children: label };
  if (other) {
    const filters = link.filters && JSON.stringify(link.filters);
    const to = withQuery(connectionPage(connection), { report: other.name, filters });
    return children ? (
      <Anchor component={Link} to={to} {...asLink} />
    ) : (
      <Button component={Link} to={to} {...asButton} />
    );
  }
  function onClick(): void {
    if (file) return saving.mutate(file.name);
    onAction?.();
    if (action) startAction(action, link.input);
  }
  return (
    <>
      {children ? (
        <Anchor component="button" disabled={saving.isPending} onClick={onClick} {...asLink} />
      ) : (
        <Button loading={saving.isPending} onClick={onClick} {...asButton} />
      )}
      <ErrorNote error={saving.error} />
    </>
  );
}
