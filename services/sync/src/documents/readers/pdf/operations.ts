import type { Operators } from './pdfjs.js';

/** How many numbers follow each of a path's commands: move, line, two kinds of curve, close. */
const OPERANDS = [2, 2, 6, 4, 0];
const KINDS = ['move', 'line', 'curve', 'curve'] as const;

/** One command of a path, with the point at which it ends. */
export interface Step {
  kind: (typeof KINDS)[number];
  x: number;
  y: number;
}

/** One drawing instruction, by PDF.js's name for it. */
export interface Operation {
  name: string;
  operands: unknown[];
  /** Set if it paints a path, rather than only clip with it. */
  path?: { steps: Step[]; isFilled: boolean };
}

function stepsOf(operands: unknown[]): Step[] {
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

/** `names` are PDF.js's names of its operators, by number. */
export function operationsOf(list: Operators, names: Map<unknown, string>): Operation[] {
  return list.fnArray.map((operator, index) => {
    const [name, operands] = [names.get(operator) ?? '', list.argsArray[index] ?? []];
    const paint = names.get(operands[0]) ?? '';
    if (name !== 'constructPath' || paint === 'endPath') return { name, operands };
    return { name, operands, path: { steps: stepsOf(operands), isFilled: /fill/i.test(paint) } };
  });
}
