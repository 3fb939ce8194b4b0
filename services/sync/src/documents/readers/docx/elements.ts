const names = (prefix: string, list: string): string[] =>
  list.split(' ').map((name) => `${prefix}:${name}`);

/** They show nothing but their children. */
export const CONTAINERS = new Set([
  ...names('w', 'document body hyperlink ins moveTo smartTag customXml sdtContent dir bdo'),
  ...names('w', 'ruby rubyBase'),
  ...names('m', 'oMathPara oMath r e box'),
]);

const MARKS = new Set([
  ...names('w', 'bookmarkStart bookmarkEnd permStart permEnd proofErr lastRenderedPageBreak'),
  ...names('w', 'footnoteRef endnoteRef annotationRef separator continuationSeparator'),
  ...names('w', 'softHyphen tblGrid tblPrEx pgNum delInstrText'),
]);

/** Properties, and marks that a reader does not see. */
export const isInvisible = (name: string): boolean =>
  MARKS.has(name) || /^[wm]:\w+(Pr|RangeStart|RangeEnd)$/.test(name);

export const SIGNS: Record<string, string> = {
  'w:tab': '\t',
  'w:ptab': '\t',
  'w:br': ' ',
  'w:cr': ' ',
  'w:noBreakHyphen': '-',
};

/** The extensions whose content is understood here. For any other, Word stores a fallback. */
export const KNOWN_EXTENSIONS = /^(?:\s*(?:wps|wpg|wpc|wp14|w14|a14|cx\d?))+\s*$/;
