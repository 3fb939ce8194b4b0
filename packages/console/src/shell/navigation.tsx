import { UnstyledButton } from '@mantine/core';
import { ChevronDown, ChevronRight } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { matchPath, NavLink, useLocation } from 'react-router';
import { useTranslations } from 'use-intl';
import type { PageRoute } from '../routes.js';
import type { navigation } from './messages.js';
import classes from './shell.module.css';

type Label = keyof typeof navigation;
type Link = NonNullable<PageRoute['link']> & { to: string };

/** The links under each heading. Any other link comes first, under none. */
const GROUPS: [heading: Label, labels: Label[]][] = [
  ['campusGroup', ['rooms', 'students', 'import']],
  ['doorsGroup', ['visits', 'rejected', 'corrections']],
  ['teachingGroup', ['timetable', 'classes', 'at-risk']],
  ['figuresGroup', ['reports', 'facilities']],
  ['systemsGroup', ['sync', 'projects']],
  ['accessGroup', ['people', 'single-sign-on', 'devices', 'access', 'audit']],
];

const MOST_WITHOUT_HEADINGS = 6;
/** As many as fit a laptop's window, with their headings. */
const MOST_UNFOLDED = 12;

export function Navigation(props: { routes: PageRoute[]; onFollow: () => void }): ReactNode {
  const { routes, onFollow } = props;
  const t = useTranslations('navigation');
  const { pathname } = useLocation();
  const [chosen, setChosen] = useState<Partial<Record<Label, boolean>>>({});
  const links = routes.flatMap(({ path, link }) =>
    link ? { ...link, to: path.replace('/*', '') } : [],
  );
  const groups = (links.length > MOST_WITHOUT_HEADINGS ? GROUPS : [])
    .map(([heading, labels]) => ({ heading, own: links.filter((it) => labels.includes(it.label)) }))
    .filter(({ own }) => own.length > 0);

  const show = ({ to, label, icon: Icon }: Link): ReactNode => (
    <NavLink key={to} to={to} onClick={onFollow}>
      <Icon size={18} />
      {t(label)}
    </NavLink>
  );
  return (
    <nav className={classes.links} aria-label={t('main')}>
      {links.filter((link) => !groups.some(({ own }) => own.includes(link))).map(show)}
      {groups.map(({ heading, own }, place) => {
        const isHere = own.some(({ to }) => matchPath(`${to}/*`, pathname));
        const isOpen = chosen[heading] ?? (isHere || place === 0 || links.length <= MOST_UNFOLDED);
        return (
          <div key={heading}>
            <UnstyledButton
              className={classes.heading}
              aria-expanded={isOpen}
              onClick={() => setChosen({ ...chosen, [heading]: !isOpen })}
            >
              {t(heading)}
              {isOpen ? <ChevronDown size={14} /> : <ChevronRight size={14} />}
            </UnstyledButton>
            {isOpen && own.map(show)}
          </div>
        );
      })}
    </nav>
  );
}
