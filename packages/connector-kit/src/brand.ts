/**
 * A plug-in may bring its own copy of the kit, whose classes are not the engine's. This makes
 * `instanceof` accept an instance from any copy.
 */
export function brand(type: { prototype: object }, name: string): void {
  const mark = Symbol.for(`catraca.${name}`);
  Object.defineProperty(type.prototype, mark, { value: true });
  Object.defineProperty(type, Symbol.hasInstance, {
    configurable: true,
    value: (value: unknown) => typeof value === 'object' && value !== null && mark in value,
  });
}
