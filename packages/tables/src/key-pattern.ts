/** `AB-12` and `CD-34` have the same pattern. */
export const patternOf = (key: string): string => key.replace(/\p{L}/gu, 'a').replace(/\d/g, '9');

/** So have `AB-12` and `C-345`, roughly. */
export const roughPatternOf = (key: string): string => patternOf(key).replace(/(.)\1+/g, '$1');
