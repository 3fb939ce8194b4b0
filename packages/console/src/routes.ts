import type { LucideIcon } from 'lucide-react';
import type { ComponentType } from 'react';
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
 * In the navigation's order. A role starts on the first one that it may see. A page is
 * `lazy(() => import('./area/page.js'))`, so that a phone fetches only what it shows.
 */
export const ROUTES: PageRoute[] = [];
