import { complaint, labelledObject, textField, words, z, type Task } from '@catraca/connector-kit';

const fields = labelledObject({
  labels: {
    address: words("The feed's address", 'Endereço do calendário'),
    room: words('Room', 'Sala'),
    daysBack: words('Days back', 'Dias para trás'),
    daysAhead: words('Days ahead', 'Dias para a frente'),
    allowMassRemoval: words('Allow mass removal', 'Permitir remoção em massa'),
  },
  hints: {
    address: words(
      'The iCal or ICS link, which starts with https:// or webcal://.',
      'O link iCal ou ICS, que começa com https:// ou webcal://.',
    ),
    room: words(
      "For one room's calendar: its code. Otherwise each event's location names the room.",
      'Para o calendário de uma só sala: o código dela. Senão, vale o local de cada evento.',
    ),
  },
});

/** `webcal:` only tells a browser to open a calendar program. Such feeds are served over HTTPS. */
export const urlOf = (address: string): URL | null =>
  URL.parse(address.replace(/^webcals?:/i, 'https:'));

export const settingsSchema = fields({
  room: textField(64).optional(),
  daysBack: z.int().min(0).max(730).default(180),
  daysAhead: z.int().min(1).max(730).default(365),
});
export type Settings = z.infer<typeof settingsSchema>;

/** Whoever has the address can read the calendar. */
export const secretsSchema = fields({
  address: z
    .string()
    .trim()
    .max(4000)
    .refine(
      (it) => /^https?:$/.test(urlOf(it)?.protocol ?? ''),
      complaint('not_a_feed_address', 'must start with https://, webcal:// or http://'),
    ),
});
export type Secrets = z.infer<typeof secretsSchema>;

export const inputSchema = fields({ allowMassRemoval: z.boolean().default(false) });

export type FeedTask = Task<Settings, Secrets, z.infer<typeof inputSchema>>;
