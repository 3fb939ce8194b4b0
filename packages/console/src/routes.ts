import {
  Activity,
  Building2,
  CalendarDays,
  CalendarCheck,
  ChartColumn,
  CircleUser,
  ClipboardPen,
  CloudAlert,
  DoorOpen,
  FileUp,
  Fingerprint,
  FolderOpen,
  GraduationCap,
  History,
  House,
  KeyRound,
  RefreshCw,
  ScrollText,
  Siren,
  TabletSmartphone,
  TriangleAlert,
  UserCog,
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

const STAFF: Role[] = ['admin', 'staff'];
const OPERATORS: Role[] = ['admin', 'operator'];
const READERS: Role[] = [...STAFF, 'viewer'];
const CLASS_READERS: Role[] = [...READERS, 'teacher'];
const ROLL_KEEPERS: Role[] = [...STAFF, 'teacher'];
const PEOPLE: Role[] = [...READERS, 'operator', 'teacher', 'student'];

type Load = Parameters<typeof lazy>[0];

/** Pages are lazy, so that a phone fetches only what it shows. */
const page = (path: string, roles: Role[], load: Load): PageRoute => ({
  path,
  roles,
  page: lazy(load),
});

/** A page in the navigation, whose label is also its address. */
function linked(
  label: keyof typeof navigation,
  icon: LucideIcon,
  roles: Role[],
  load: Load,
): PageRoute {
  return { ...page(`/${label}`, roles, load), link: { label, icon } };
}

/** In the navigation's order. A role starts on the first one that it may see. */
export const ROUTES: PageRoute[] = [
  linked('welcome', House, ['gateway'], () => import('./shell/welcome-page.js')),
  linked('today', CalendarCheck, ['teacher'], () => import('./attendance/today-page.js')),
  linked('live', Activity, READERS, () => import('./live/page.js')),
  { ...page('/sign', READERS, () => import('./live/sign-page.js')), bare: true },
  linked('evacuation', Siren, STAFF, () => import('./evacuation/page.js')),
  linked('rooms', DoorOpen, STAFF, () => import('./rooms/list-page.js')),
  page('/rooms/:id', STAFF, () => import('./rooms/room-page.js')),
  linked('students', Users, STAFF, () => import('./students/list-page.js')),
  page('/students/:id', STAFF, () => import('./students/student-page.js')),
  page('/students/:id/attendance', STAFF, () => import('./attendance/student-page.js')),
  linked('timetable', CalendarDays, READERS, () => import('./timetable/week-page.js')),
  page('/closures', READERS, () => import('./timetable/closures-page.js')),
  linked('classes', GraduationCap, CLASS_READERS, () => import('./timetable/classes-page.js')),
  page('/classes/:code', CLASS_READERS, () => import('./timetable/class-page.js')),
  page('/classes/:code/attendance', ROLL_KEEPERS, () => import('./attendance/register-page.js')),
  page('/meetings/:id', ROLL_KEEPERS, () => import('./attendance/roll-page.js')),
  linked('at-risk', TriangleAlert, ROLL_KEEPERS, () => import('./attendance/at-risk-page.js')),
  linked('visits', History, STAFF, () => import('./visits/log-page.js')),
  linked('rejected', CloudAlert, STAFF, () => import('./visits/rejected-page.js')),
  linked('corrections', ClipboardPen, STAFF, () => import('./visits/corrections-page.js')),
  linked('import', FileUp, ['admin'], () => import('./imports/page.js')),
  linked('reports', ChartColumn, READERS, () => import('./reports/page.js')),
  linked('facilities', Building2, READERS, () => import('./facilities/page.js')),
  { ...linked('sync', RefreshCw, OPERATORS, () => import('./sync/pages.js')), path: '/sync/*' },
  {
    ...linked('projects', FolderOpen, OPERATORS, () => import('./projects/pages.js')),
    path: '/projects/*',
  },
  linked('people', UserCog, ['admin'], () => import('./people/list-page.js')),
  page('/people/:id', ['admin'], () => import('./people/person-page.js')),
  linked('single-sign-on', Fingerprint, ['admin'], () => import('./single-sign-on/page.js')),
  linked('devices', TabletSmartphone, ['admin'], () => import('./access/devices-page.js')),
  linked('access', KeyRound, ['admin'], () => import('./access/page.js')),
  linked('audit', ScrollText, ['admin'], () => import('./privacy/audit-page.js')),
  page('/erasures', ['admin'], () => import('./privacy/erasures-page.js')),
  { ...page('/kiosk/*', ['kiosk'], () => import('./kiosk/page.js')), bare: true },
  linked('me', CircleUser, ['student'], () => import('./phone/page.js')),
  linked('attendance', CalendarCheck, ['student'], () => import('./attendance/student-page.js')),
  page('/account', PEOPLE, () => import('./people/account-page.js')),
];
