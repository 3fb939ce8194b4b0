/** The later bytes of a UTF-8 character, as Windows-1252 shows them. */
const TAIL = '[\\x80-\\xbf€‚ƒ„…†‡ˆ‰Š‹ŒŽ‘’“”•–—˜™š›œžŸ]';
/** These also make sense after a word's last letter, as in “IRMÃ”. */
const CLOSING = '[\\xa0…’”»®°ºª²³™–—](?!\\p{L})';

/** What is left of an accent that was read in the wrong encoding: "Jo�o", "JoÃ£o" or "Jo‹o". */
export const GARBLED = new RegExp(
  [
    '\\ufffd',
    `[ÂÃÄÅÐÑ](?!${CLOSING})(?!\\xa0)${TAIL}`,
    `(?<!\\p{Lu})[ÂÃ]${TAIL}`,
    `â€${TAIL}|ï»¿|(?:[ã-í]${TAIL}{2}){2}`,
    '\\p{Ll}[‚ƒ‡ˆ‰‹›Æ]\\p{Ll}|\\p{Ll}Ž|\\p{L}[£¡¢]\\p{Ll}|\\p{Ll}[“™][mn]|\\p{Ll}‚(?=[,;\\r\\n]|$)',
  ].join('|'),
  'u',
);
