import { loadNatively } from './load-natively.js';

const ts = loadNatively('typescript');

/** Functions whose arguments people read, from this position on. */
const SHOWN_FROM = {
  fail: 0,
  retry: 0,
  badCredentials: 0,
  forbidden: 0,
  toMessage: 0,
  addIssue: 0,
  invalidField: 1,
  fieldError: 1,
};
/** zod methods that take a message after their first argument. */
const ZOD_CHECKS =
  /^(min|max|length|gte?|lte?|multipleOf|regex|startsWith|endsWith|includes|refine)$/;
/** These make codes out of their arguments, which are read where they are called. */
const HELPERS = /(platform\/src\/(http\/problem|message)|api-client\/src\/client)\.ts$/;

/** The declaration of a constant or a parameter of the same file. */
function declarationOf({ text, parent }) {
  for (let scope = parent; scope; scope = scope.parent) {
    const constants = (scope.statements ?? []).flatMap(
      (it) => it.declarationList?.declarations ?? [],
    );
    const found = [...constants, ...(scope.parameters ?? [])].find((it) => it.name.text === text);
    if (found) return found;
  }
}

/** The texts that a node can be, with `{}` for each value. Empty if it is not written as text. */
function textsOf(node) {
  if (!node) return [];
  if (ts.isStringLiteralLike(node)) return [node.text];
  if (ts.isTemplateExpression(node)) {
    return [
      [node.head, ...node.templateSpans.map((it) => it.literal)].map((it) => it.text).join('{}'),
    ];
  }
  if (ts.isConditionalExpression(node)) return [node.whenTrue, node.whenFalse].flatMap(textsOf);
  if (ts.isParenthesizedExpression(node) || ts.isAsExpression(node))
    return textsOf(node.expression);
  if (ts.isArrowFunction(node)) return textsOf(node.body);
  if (ts.isUnionTypeNode(node)) return node.types.flatMap(textsOf);
  if (ts.isLiteralTypeNode(node)) return textsOf(node.literal);
  if (ts.isBinaryExpression(node)) {
    const [left, right] = [node.left, node.right].map(textsOf);
    const operator = node.operatorToken.getText();
    if (operator === '+')
      return (left[0] ?? right[0]) ? [(left[0] ?? '{}') + (right[0] ?? '{}')] : [];
    return ['??', '||'].includes(operator) ? [...left, ...right] : operator === '&&' ? right : [];
  }
  const declaration = ts.isIdentifier(node) && declarationOf(node);
  return declaration ? textsOf(declaration.initializer ?? declaration.type) : [];
}

function propertiesOf(node) {
  if (!node) return [];
  if (ts.isIdentifier(node)) return propertiesOf(declarationOf(node)?.initializer);
  if (!ts.isObjectLiteralExpression(node)) return [];
  return node.properties.flatMap((it) =>
    ts.isSpreadAssignment(it) ? propertiesOf(it.expression) : it,
  );
}

const valueOf = (property) => property.initializer ?? property.name;

/** Finds the coded messages of a file, and the texts for people that have no code. */
export function readSource(file, source) {
  const root = ts.createSourceFile(file, source, ts.ScriptTarget.Latest, true);
  const [uses, faults] = [[], []];
  const placeOf = (node) =>
    `${file}:${root.getLineAndCharacterOfPosition(node.getStart()).line + 1}`;

  function use(node, codes, texts, params) {
    if (codes.length === 0 || codes.some((code) => code.includes('{}'))) {
      if (!HELPERS.test(file)) faults.push(`${placeOf(node)}: the code is not written out`);
      return;
    }
    const text = codes.length === 1 ? texts.join(' | ') : '';
    const given = propertiesOf(params).map((it) => it.name.text);
    uses.push(...codes.map((code) => ({ place: placeOf(node), code, text, given })));
  }

  function refuseBare(node) {
    const text = textsOf(node).find((it) => /\p{L}{2}/u.test(it));
    if (text) faults.push(`${placeOf(node)}: "${text}" has no code`);
  }

  /** zod takes a message alone, or among options. */
  function refuseBareInZod(node) {
    const options = propertiesOf(node).filter((it) => ['error', 'message'].includes(it.name.text));
    [node, ...options.map(valueOf)].forEach(refuseBare);
  }

  function readProblem(node, [, reason, said]) {
    const texts = textsOf(said);
    if (texts.some((it) => it.includes('{}')) || /\.(message|text)$/.test(said?.getText())) {
      if (!HELPERS.test(file)) faults.push(`${placeOf(node)}: a text with values needs message(…)`);
    } else if (texts.length > 0) use(node, textsOf(reason), texts);
  }

  function readCall(node, args) {
    const callee = node.expression.getText();
    const name = node.expression.name?.text ?? callee;
    if (callee === 'message' || callee === 'complaint') {
      use(node, textsOf(args[0]), textsOf(args[1]), args[2]);
    } else if (callee === 'notFound') {
      const things = textsOf(args[0]);
      const texts = things.map((it) => `There is no such ${it.replace('_', ' ')}.`);
      use(
        node,
        things.map((it) => `${it}_not_found`),
        texts,
      );
    } else if (callee === 'Problem' || callee === 'ApiError') readProblem(node, args);
    else if (Object.hasOwn(SHOWN_FROM, name)) args.slice(SHOWN_FROM[name]).forEach(refuseBareInZod);
    else if (ZOD_CHECKS.test(name)) args.slice(1).forEach(refuseBareInZod);
    else if (/^z\s*(\.iso\s*)?\.(?!literal|discriminated)\w+$/.test(callee)) {
      args.forEach(refuseBareInZod);
    }
  }

  (function visit(node) {
    if (ts.isCallExpression(node) || ts.isNewExpression(node)) readCall(node, node.arguments ?? []);
    const isProperty = ts.isPropertyAssignment(node) || ts.isShorthandPropertyAssignment(node);
    // `max_stay` and `TEXT NOT NULL` are for programs.
    if (
      isProperty &&
      node.name.text === 'cause' &&
      textsOf(valueOf(node)).some((it) => /[a-z}] /.test(it))
    ) {
      refuseBare(valueOf(node));
    }
    ts.forEachChild(node, visit);
  })(root);
  return { uses, faults };
}
