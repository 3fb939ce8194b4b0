import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'yaml';
import { readJson, ROOT } from '../releases/releases.js';

export const PROMETHEUS_FOLDER = join(ROOT, 'infra/prometheus');
const DASHBOARDS_FOLDER = join(ROOT, 'infra/grafana/dashboards');

export const readYaml = (name) => parse(readFileSync(join(PROMETHEUS_FOLDER, name), 'utf8'));

export const alerts = readYaml('alerts.yml').groups.flatMap(({ rules }) => rules);

export const panelQueries = readdirSync(DASHBOARDS_FOLDER)
  .flatMap((name) => readJson(DASHBOARDS_FOLDER, name).panels)
  .flatMap(({ targets }) => targets)
  .map((target) => ({ ...target, expr: target.expr.replaceAll('$__rate_interval', '5m') }));

const all = (text, pattern) => [...text.matchAll(pattern)].map((match) => match[1]);
const GROUPING = /\b(?:by|on|without|ignoring) \(([^)]*)\)/g;
const KEYWORDS = ['and', 'or', 'unless', 'offset', 'bool'];

/** The metrics and labels that a query or its `template` names, and `labelsByMetric` lacks. */
export function unknownNames(expr, template, labelsByMetric) {
  const bare = expr.replace(/"[^"]*"|\[[^\]]*\]/g, '').replace(GROUPING, '');
  const selectors = [...bare.matchAll(/\b([a-z_]\w*)\b(?!\s*\()(\{[^}]*\})?/g)].filter(
    ([, name]) => !KEYWORDS.includes(name),
  );
  const shared = [
    ...all(expr, GROUPING).flatMap((list) => list.split(/, */)),
    ...all(template, /\{\{ ?(?:\$labels\.)?(\w+) ?\}\}/g),
  ];
  return selectors.flatMap(([, name, matchers = '']) => {
    const known = labelsByMetric.get(name);
    if (!known) return name;
    const labels = [...all(matchers, /(\w+)/g), ...shared];
    return labels.filter((it) => !known.has(it)).map((it) => `${name}{${it}}`);
  });
}
