import { defineConnector, naturalId, warningsRoute, words } from '@catraca/connector-kit';
import type { Meeting } from './meeting.js';
import portuguese from './pt-BR.json' with { type: 'json' };
import { start } from './read-feed.js';
import {
  inputSchema,
  secretsSchema,
  settingsSchema,
  urlOf,
  type Secrets,
  type Settings,
} from './settings.js';

const warnings = warningsRoute<Settings, Secrets>('icalendar');

export default defineConnector({
  name: 'icalendar',
  label: words('iCalendar: timetable', 'iCalendar: grade de horários'),
  hint: words(
    "Keeps classes' meetings in step with a calendar from Google, Outlook, UniTime or TimeEdit.",
    'Mantém as aulas em dia com um calendário do Google, Outlook, UniTime ou TimeEdit.',
  ),
  accounts: { areUnused: true },
  counts: {
    meetings: words('Meetings', 'Aulas'),
    removed: words('Removed from the feed', 'Retiradas do calendário'),
    notMeetings: words('Events that are no meetings', 'Eventos que não são aulas'),
    outsideDates: words('Events outside the dates', 'Eventos fora do período'),
  },
  warnings: { label: words('Events left out', 'Eventos deixados de fora'), path: warnings.path },
  feedsTimetable: true,
  portuguese,
  settings: settingsSchema,
  secrets: secretsSchema,
  input: inputSchema,
  urls: () => [],
  secretUrls: ({ address }) => [urlOf(address)?.href],
  // A campus may have a feed for each room, and their server counts them together.
  credential: ({ secrets }) => `icalendar ${urlOf(secrets.address)?.origin}`,
  source: ({ secrets }) => secrets.address,
  limits: [
    { kind: 'rolling', limit: 30, window: '1m' },
    { kind: 'concurrency', limit: 2 },
  ],
  call: { timeoutMs: 120_000 },
  retry: { attempts: 5, baseMs: 5000, maxMs: 120_000 },
  schedules: [{ name: 'hourly', cron: '20 * * * *' }],
  // One reading at a time, or the earlier could remove what the later has added.
  queueName: () => 'feed',
  steps: { start },
  routes: [warnings],
  announce({ id, connection, key, version, time, data }) {
    const meeting = { connection, meetingHash: naturalId(connection, key), ...(data as Meeting) };
    return { type: 'MeetingSynced', subject: id, time, data: { ...meeting, version } };
  },
});
