// Says what happened in the journal that is named: node dist/consume.js JOURNAL

import { readFileSync } from "node:fs";
import { type Outcome, parseJournal } from "./outcomes.generated.js";

function describe(outcome: Outcome): string {
  if (outcome.capability === "mail" && outcome.operation === "send") {
    // Here the evidence is a MailSendEvidence, and a failure surely has its error.
    if (outcome.result === "failed") return `mail failed: ${outcome.evidence.error.code}`;
    return `mail to ${outcome.evidence.recipients} ${outcome.result}`;
  }
  if (outcome.capability === "deploy" && outcome.operation === "release") {
    const regions = Object.keys(outcome.evidence.replicas).join(" and ");
    return `release of ${outcome.evidence.version} to ${regions} ${outcome.result}`;
  }
  return `${outcome.capability}/${outcome.operation} ${outcome.result}`;
}

for (const outcome of parseJournal(readFileSync(process.argv[2]))) console.log(describe(outcome));
