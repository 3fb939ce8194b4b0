import { message } from '@catraca/connector-kit';
import { childAt, findAll, parseXml, refuse, textAt, type Element } from './xml.js';

export const CANCELLATION = '110111';
export const CANCELLATION_BY_REPLACEMENT = '110112';
/** Not 610601, which tells an NF-e that the CT-e carrying it was cancelled. */
const CANCELLING_EVENTS = [CANCELLATION, CANCELLATION_BY_REPLACEMENT];
const CANCELLED = ['101', '151', '155'];
const REGISTERED = ['135', '136', ...CANCELLED];
/** What the codes 0 to 3 of a CT-e's `toma` stand for. */
const TAKERS = ['rem', 'exped', 'receb', 'dest'];

/** Each is a CNPJ or a CPF, or null for a party that is foreign or absent. */
export type Parties = Record<
  'issuer' | 'recipient' | 'taker' | 'sender' | 'dispatcher' | 'receiver',
  string | null
>;

export interface FiscalFile extends Parties {
  kind: 'nfe' | 'nfce' | 'cte' | 'cte-os' | 'nfe-event' | 'cte-event';
  root: string;
  version: string | null;
  accessKey: string;
  /** Exactly as written. */
  issueDate: string | null;
  eventType: string | null;
  eventSequence: string | null;
  /** The `cStat` of the authority's reply. */
  protocolStatus: string | null;
  /** Whether the file proves that its access key was cancelled. */
  cancelled: boolean;
}

type Content = Omit<FiscalFile, 'root' | 'version'>;

function taxIdOf(party: Element | undefined): string | null {
  return (textAt(party, 'CNPJ') ?? textAt(party, 'CPF'))?.toUpperCase() ?? null;
}

function keyIn(element: Element | undefined): string | undefined {
  return (textAt(element, 'chNFe') ?? textAt(element, 'chCTe'))?.toUpperCase();
}

function takerOf(body: Element): string | null {
  const ide = childAt(body, 'ide');
  const stated = childAt(ide, 'toma4') ?? childAt(body, 'toma');
  const code = textAt(childAt(ide, 'toma3') ?? childAt(ide, 'toma03'), 'toma');
  const party = code === null ? undefined : TAKERS[Number(code)];
  return taxIdOf(party ? childAt(body, party) : stated);
}

function partiesOf(body: Element): Parties {
  return {
    issuer: taxIdOf(childAt(body, 'emit')),
    recipient: taxIdOf(childAt(body, 'dest')),
    taker: takerOf(body),
    sender: taxIdOf(childAt(body, 'rem')),
    dispatcher: taxIdOf(childAt(body, 'exped')),
    receiver: taxIdOf(childAt(body, 'receb')),
  };
}

/** A CT-e and an MDF-e also use these names to list what they carry, but with no `ide`. */
const isBody = (it: Element): boolean =>
  ['infNFe', 'infCte'].includes(it.name) && childAt(it, 'ide') !== undefined;

/** Before there were events, a cancellation was an `infCanc`. */
const isEvent = ({ name }: Element): boolean => ['infEvento', 'infCanc'].includes(name);

const isReply = (it: Element): boolean =>
  (isEvent(it) || it.name === 'infProt') && childAt(it, 'cStat') !== undefined;

function eventTypeOf(event: Element): string | null {
  return event.name === 'infCanc' ? CANCELLATION : textAt(event, 'tpEvento');
}

export const isRegistered = (status: string | null): boolean => REGISTERED.includes(status ?? '');

/** A reply may leave out the key and the type of the `request` that it follows. */
function cancels(reply: Element, accessKey: string, request?: Element): boolean {
  if ((keyIn(reply) ?? keyIn(request)) !== accessKey) return false;
  const status = textAt(reply, 'cStat');
  if (!isEvent(reply)) return CANCELLED.includes(status ?? '');
  const type = eventTypeOf(reply) ?? (request && eventTypeOf(request));
  return CANCELLING_EVENTS.includes(type ?? '') && isRegistered(status);
}

function readDocument(body: Element, replies: Element[]): Content {
  const protocol = replies.find((it) => !isEvent(it));
  const id = body.attributes.Id?.trim().replace(/^[A-Za-z]+/, '');
  const accessKey = id?.toUpperCase() || keyIn(protocol);
  if (!accessKey) refuse(message('xml_lacks_key', 'The document has no access key'));
  const model = textAt(body, 'ide', 'mod');
  const [nfe, cte] = [model === '65' ? 'nfce' : 'nfe', model === '67' ? 'cte-os' : 'cte'] as const;
  return {
    kind: body.name === 'infNFe' ? nfe : cte,
    accessKey,
    issueDate: textAt(body, 'ide', 'dhEmi') ?? textAt(body, 'ide', 'dEmi'),
    ...partiesOf(body),
    eventType: null,
    eventSequence: null,
    protocolStatus: textAt(protocol, 'cStat'),
    cancelled: replies.some((reply) => cancels(reply, accessKey)),
  };
}

function readEvent(events: Element[], replies: Element[]): Content {
  const event = events.find((it) => !isReply(it)) ?? events[0];
  const accessKey = keyIn(event);
  if (!event || !accessKey) {
    refuse(message('xml_not_fiscal', 'It is not an NF-e, a CT-e or an event of one'));
  }
  if (events.some((it) => !isReply(it) && keyIn(it) !== accessKey)) {
    refuse(message('xml_mixes_events', 'It holds the events of several documents'));
  }
  return {
    kind: childAt(event, 'chNFe') ? 'nfe-event' : 'cte-event',
    accessKey,
    issueDate: textAt(event, 'dhEvento') ?? textAt(event, 'dhRegEvento'),
    ...partiesOf(event),
    issuer: taxIdOf(event),
    eventType: eventTypeOf(event),
    eventSequence: textAt(event, 'nSeqEvento'),
    protocolStatus: textAt(replies.find(isEvent), 'cStat'),
    cancelled: replies.some((reply) => cancels(reply, accessKey, event)),
  };
}

/** Reads an NF-e, a CT-e or an event, in whatever envelope. Throws `UnreadableFile`. */
export function readFiscalFile(bytes: Uint8Array): FiscalFile {
  const file = parseXml(bytes);
  const [root] = file.children;
  if (!root) refuse(message('not_xml', 'It is not XML'));
  const bodies = findAll(file, isBody);
  const [body, count] = [bodies[0], bodies.length];
  if (count > 1) refuse(message('xml_is_batch', `It is a batch of ${count} documents`, { count }));
  const replies = findAll(file, isReply);
  return {
    ...(body ? readDocument(body, replies) : readEvent(findAll(file, isEvent), replies)),
    root: root.name,
    version: root.attributes.versao ?? body?.attributes.versao ?? null,
  };
}
