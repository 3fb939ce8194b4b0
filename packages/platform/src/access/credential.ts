export const ROLES = ['admin', 'staff', 'viewer', 'kiosk', 'student'] as const;
export type Role = (typeof ROLES)[number];

/** Who is calling. Only a kiosk has a `roomId`, and only a student a `studentId`. */
export interface Credential {
  id: string;
  role: Role;
  roomId?: string;
  studentId?: string;
  /** The only identification methods that a kiosk may use. Any, if absent. */
  methods?: string[];
}

declare module 'fastify' {
  interface FastifyRequest {
    /** Null on the routes that are open. */
    credential: Credential | null;
  }
}
