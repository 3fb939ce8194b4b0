import type { Role } from '../session/session.js';

export const ROOM_TYPES = ['CLASSROOM', 'LABORATORY', 'AUDITORIUM', 'STUDY_ROOM'] as const;
export const WEEKDAYS = ['mon', 'tue', 'wed', 'thu', 'fri', 'sat', 'sun'] as const;
export type Weekday = (typeof WEEKDAYS)[number];

export interface Versioned {
  id: string;
  version: number;
}

export interface Period {
  days: Weekday[];
  opens: string;
  closes: string;
}

export interface Room extends Versioned {
  code: string;
  capacity: number;
  occupancy: number;
  type: (typeof ROOM_TYPES)[number];
  building: string | null;
  timeZone: string;
  openingHours: Period[] | null;
  closed: boolean;
  doorCodeRequired: boolean;
  seatHoldMinutes: number | null;
  typicalStayMinutes: number;
}

export interface Campus {
  timeZone: string;
  source: 'environment' | 'chosen' | 'machine';
}

export interface Student extends Versioned {
  matricula: string;
  name: string;
  cpf: string | null;
  email: string | null;
  card: string | null;
  active: boolean;
  suspendedAt: string | null;
  suspensionPresumed: boolean;
  removedCards: { card: string; removedAt: string }[];
  addedByHand: boolean;
}

export interface VisitState {
  roomId: string;
  checkedInAt: string;
  checkedOutAt: string | null;
  /** A later server may give other causes and flags than this console knows. */
  closedBy: string | null;
  flags: string[];
  voided: boolean;
}

export interface Visit extends Versioned, VisitState {
  studentId: string | null;
  lastSeenAt: string;
}

export interface Token {
  id: string;
  role: Role;
  name: string;
  roomId: string | null;
  studentId: string | null;
  methods: string[] | null;
  createdAt: string;
  revokedAt: string | null;
}
