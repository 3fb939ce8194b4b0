/** How many numbers follow each of a path's commands: move, line, two kinds of curve, close. */
const OPERANDS = [2, 2, 6, 4, 0];
const KINDS = ['move', 'line', 'curve', 'curve'] as const;

/** One command of a path, with the point at which it ends. */
export interface Step {
  kind: (typeof KINDS)[number];
  x: number;
  y: number;
}

/** `operands` are those of PDF.js's `constructPath`. */
export function stepsOf(operands: unknown[]): Step[] {
  const path = (operands[1] as [ArrayLike<number> | null])[0] ?? [];
  const steps: Step[] = [];
  for (let at = 0; at < path.length; at += 1) {
    const command = path[at] ?? 0;
    const kind = KINDS[command];
    at += OPERANDS[command] ?? 0;
    if (kind) steps.push({ kind, x: path[at - 1] ?? 0, y: path[at] ?? 0 });
  }
  return steps;
}
