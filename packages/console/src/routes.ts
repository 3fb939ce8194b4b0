import {
  Activity,
  ChartColumn,
  CircleUser,
  ClipboardPen,
  CloudAlert,
  DoorOpen,
  FileUp,
  History,
  KeyRound,
  RefreshCw,
  Siren,
  Users,
  type LucideIcon,
} from 'lucide-react';
import { lazy, type ComponentType } from 'react';
import type { Role } from './session/session.js';
import type { navigation } from './shell/messages.js';

export interface PageRoute {
  path: string;
  roles: Role[];
  page: ComponentType;
  /** Its entry in the navigation. */
  link?: { label: keyof typeof navigation; icon: LucideIcon };
  /** It fills the screen, with no navigation around it. */
  bare?: boolean;
}

/**
 * In the navigation's order. A role starts on the first one that it may see. Pages are lazy,
 * so that a phone fetches only what it shows.
 */
export const ROUTES: PageRoute[] = [
  {
    path: '/live',
    roles: ['admin', 'staff', 'viewer'],
    page: lazy(() => import('./live/page.js')),
    link: { label: 'live', icon: Activity },
  },
  {
    path: '/sign',
    roles: ['admin', 'staff', 'viewer'],
    page: lazy(() => import('./live/sign-page.js')),
    bare: true,
  },
  {
    path: '/evacuation',
    roles: ['admin', 'staff'],
    page: lazy(() => import('./evacuation/page.js')),
    link: { label: 'evacuation', icon: Siren },
  },
  {
    path: '/rooms',
    roles: ['admin', 'staff'],
    page: lazy(() => import('./rooms/list-page.js')),
    link: { label: 'rooms', icon: DoorOpen },
  },
  {
    path: '/rooms/:id',
    roles: ['admin', 'staff'],
    page: lazy(() => import('./rooms/room-page.js')),
  },
  {
    path: '/students',
    roles: ['admin', 'staff'],
    page: lazy(() => import('./students/list-page.js')),
    link: { label: 'students', icon: Users },
  },
  {
    path: '/students/:id',
    roles: ['admin', 'staff'],
    page: lazy(() => import('./students/student-page.js')),
  },
  {
    path: '/visits',
    roles: ['admin', 'staff'],
    page: lazy(() => import('./visits/log-page.js')),
    link: { label: 'visits', icon: History },
  },
  {
    path: '/rejected',
    roles: ['admin', 'staff'],
    page: lazy(() => import('./visits/rejected-page.js')),
    link: { label: 'rejected', icon: CloudAlert },
  },
  {
    path: '/corrections',
    roles: ['admin', 'staff'],
    page: lazy(() => import('./visits/corrections-page.js')),
    link: { label: 'corrections', icon: ClipboardPen },
  },
  {
    path: '/import',
    roles: ['admin'],
    page: lazy(() => import('./imports/page.js')),
    link: { label: 'import', icon: FileUp },
  },
  {
    path: '/reports',
    roles: ['admin', 'staff', 'viewer'],
    page: lazy(() => import('./reports/page.js')),
    link: { label: 'reports', icon: ChartColumn },
  },
  {
    path: '/sync/*',
    roles: ['admin', 'staff'],
    page: lazy(() => import('./sync/pages.js')),
    link: { label: 'sync', icon: RefreshCw },
  },
  {
    path: '/access',
    roles: ['admin'],
    page: lazy(() => import('./access/page.js')),
    link: { label: 'access', icon: KeyRound },
  },
  {
    path: '/kiosk/*',
    roles: ['kiosk'],
    page: lazy(() => import('./kiosk/page.js')),
    bare: true,
  },
  {
    path: '/me',
    roles: ['student'],
    page: lazy(() => import('./phone/page.js')),
    link: { label: 'me', icon: CircleUser },
  },
];
