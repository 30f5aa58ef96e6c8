// The peer of `outcomes report FOLDER`: parse each line, check it with Ajv, and aggregate.
// It checks shape alone: neither the chain, nor repeated ids, nor the bounds on evidence.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import Ajv from "ajv";

const schemaFile = new URL("../generated/schemas/operation-outcome.schema.json", import.meta.url);
const isValid = new Ajv({ strict: false }).compile(JSON.parse(readFileSync(schemaFile, "utf8")));
const folder = process.argv[2];
const newGroup = () => ({ succeeded: 0, failed: 0, cancelled: 0, durations: [] });
const overview = newGroup();
const capabilities = new Map();
const days = new Map();
let recent = [];
let oldestRecent = -Infinity;

function groupOf(groups, key) {
  let group = groups.get(key);
  if (!group) groups.set(key, (group = newGroup()));
  return group;
}

function count(group, outcome) {
  group[outcome.result]++;
  group.durations.push(outcome.durationMs);
}

function trimRecent() {
  recent = recent.sort((a, b) => b.time - a.time).slice(0, 100);
  oldestRecent = recent.at(-1)?.time;
}

function summary({ durations, ...results }) {
  const sorted = Float64Array.from(durations).sort();
  const percentile = (p) => sorted[Math.ceil((p * sorted.length) / 100) - 1];
  return {
    total: sorted.length,
    ...results,
    successRate: results.succeeded / sorted.length,
    p50DurationMs: percentile(50),
    p95DurationMs: percentile(95),
  };
}

for (const name of readdirSync(folder).filter((name) => name.endsWith(".jsonl"))) {
  for (const line of readFileSync(join(folder, name), "utf8").split("\n")) {
    const outcome = line && JSON.parse(line);
    if (outcome.type !== "operation_outcome") continue;
    if (!isValid(outcome)) throw new Error(`${name} holds an invalid outcome`);
    const time = Date.parse(outcome.timestamp);
    count(overview, outcome);
    count(groupOf(capabilities, `${outcome.capability}/${outcome.operation}`), outcome);
    count(groupOf(days, Math.floor(time / 86_400_000)), outcome);
    if (time >= oldestRecent && recent.push({ time, outcome }) > 1000) trimRecent();
  }
}
trimRecent();

const rows = (groups) => [...groups].map(([key, group]) => ({ key, ...summary(group) }));
console.log(
  JSON.stringify({
    overview: summary(overview),
    capabilities: rows(capabilities),
    dailyTrend: rows(days),
    recent: recent.map(({ outcome }) => outcome),
  }),
);
