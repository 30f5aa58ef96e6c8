// Compiled against a generated module. A line under @ts-expect-error must not compile.

import type { OperationOutcome } from "outcome-contract";
import { type MailSendOutcome, parse, type ZodNewEvidence } from "./outcomes.mjs";

export function usage(value: unknown, zod: ZodNewEvidence): unknown {
  const outcome = parse(value);
  const plain: OperationOutcome = outcome;
  // @ts-expect-error the operation is not known yet
  outcome.evidence.recipients;
  // @ts-expect-error no schema has this capability
  outcome.capability === "mial";

  if (outcome.capability === "mail" && outcome.operation === "send") {
    const mail: MailSendOutcome = outcome;
    const recipients: number = outcome.evidence.recipients;
    // @ts-expect-error only a failure surely has one
    outcome.evidence.error.code;
    return outcome.result === "failed" ? outcome.evidence.error.code : [mail, recipients];
  }
  // @ts-expect-error mail may have other operations
  if (outcome.capability === "mail") outcome.evidence.recipients;
  // @ts-expect-error another capability may have a release
  if (outcome.operation === "release") outcome.evidence.version;

  const port: number = zod.via.kind === "smtp" ? zod.via.port : 0;
  const name: string | undefined = zod.tree.children[0]?.children[0]?.name;
  return [plain, port, name];
}
