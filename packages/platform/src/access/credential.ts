export const ROLES = [
  'admin',
  'staff',
  'operator',
  'teacher',
  'viewer',
  'kiosk',
  'student',
  'gateway',
] as const;
export type Role = (typeof ROLES)[number];

/** Who is calling. Only a kiosk has a `roomId`, and only a student a `studentId`. */
export interface Credential {
  id: string;
  role: Role;
  roomId?: string;
  studentId?: string;
  /** The only identification methods that a kiosk may use. Any, if absent. */
  methods?: string[];
  /** What a student's session may not read, because the clerk who made its link may not. */
  withheld?: ('personal_data' | 'history')[];
  /** The person who signed in. A token that was issued to a device or a program has none. */
  userId?: string;
  /** The token that was exchanged for this session. */
  tokenId?: string;
  /** Epoch milliseconds. Never, if absent. */
  expiresAt?: number;
  /** The only buildings that staff may work in. All, if absent. */
  buildings?: string[];
  /** The only connections that an operator or a gateway token may use. All, if absent. */
  connections?: string[];
  /** What a gateway token is called, so that sync can say who spent a quota. */
  name?: string;
  /** What a gateway token may send. If absent, only the calls that the connector declares as reads. */
  httpMethods?: string[];
  /** The most of a connection's quota that a gateway token may spend. */
  sharePercent?: number;
}

declare module 'fastify' {
  interface FastifyRequest {
    /** Null on the routes that are open. */
    credential: Credential | null;
  }
}
