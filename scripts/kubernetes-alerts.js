// Wraps the alert rules in a PrometheusRule, since Kustomize cannot put one file inside another.
import { readFileSync, writeFileSync } from 'node:fs';

const HEAD = `# Made from infra/prometheus/alerts.yml by \`node scripts/kubernetes-alerts.js\`.
apiVersion: monitoring.coreos.com/v1
kind: PrometheusRule
metadata:
  name: catraca
spec:
`;

const rules = readFileSync(new URL('../infra/prometheus/alerts.yml', import.meta.url), 'utf8');
writeFileSync(
  new URL('../infra/kubernetes/components/monitoring/alerts.yaml', import.meta.url),
  HEAD + rules.replace(/^(?=.)/gm, '  '),
);
