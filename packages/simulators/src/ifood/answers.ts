export interface Answer {
  status: number;
  body?: unknown;
  headers?: Record<string, number>;
}

export const ok = (body: unknown): Answer => ({ status: 200, body });

export const refusal = (status: number, code: string, message: string): Answer => ({
  status,
  body: { error: { code, message } },
});

export const badRequest = (message: string): Answer => refusal(400, 'BadRequest', message);
