import { readFileSync } from 'node:fs';

const users = ['deploy/monitoring/alerts.yml', 'deploy/monitoring/grafana-dashboard.json'];

/** The metrics that the alert rules or the Grafana dashboard name, and of which this text of `/metrics` has no sample. */
export function missingMetrics(text) {
  const served = new Set(text.match(/^orrery_\w+/gm));
  const named = new Set(users.flatMap((file) => readFileSync(file, 'utf8').match(/\borrery_\w+/g)));
  return [...named].filter((name) => !served.has(name));
}
