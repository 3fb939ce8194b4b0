import { analytics } from '@catraca/analytics';
import { checkin } from '@catraca/checkin';
import type { Service } from '@catraca/events';
import type { ServiceName } from '@catraca/platform';
import { syncService } from '@catraca/sync';

export const SERVICES: Record<ServiceName, Service> = { checkin, sync: syncService(), analytics };
