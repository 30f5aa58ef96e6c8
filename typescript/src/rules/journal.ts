/** A journal's rules: its header, its entries' types, and the chain that links them. */

import { repeats } from "../counting.js";
import type { Finding, JsonObject } from "../findings.js";
import { type JournalEntry, words } from "../generated.js";
import * as messages from "../messages.js";
import { didYouMean, oneOf } from "../wording.js";

const TYPES: readonly string[] = /* @__PURE__ */ (() => [
  ...words.ENTRY_TYPES,
  "operation_outcome",
])();

/** Why a file with this header is not checked further: it is in another format. */
export function headerLimit({ version }: JsonObject): Finding | undefined {
  const versions: readonly unknown[] = words.JOURNAL_VERSIONS;
  if (!Number.isFinite(version) || versions.includes(version)) return undefined;
  if (version === 3) return messages.journalVersionPi("/version", oneOf(versions));
  return messages.journalVersionOther("/version", version, oneOf(versions));
}

export function checkEntry({ type }: JournalEntry): Finding[] {
  if (TYPES.includes(type)) return [];
  return [messages.journalUnknownType("/type", type, didYouMean(type, TYPES))];
}

/** The entries so far. `undefined` stands for a field that could not be read, and is not judged. */
export class Chain {
  private readonly ids = new Set<string>();
  private readonly operationIds = new Set<string>();

  constructor(private lastId: string | null | undefined) {}

  /** Add the next entry, and say what is wrong with its place. */
  link(id?: string, parent?: string | null, operation?: string): Finding[] {
    const expected = this.lastId;
    this.lastId = id;
    if (id !== undefined && repeats(this.ids, id)) return [messages.journalRepeatedId("/id", id)];
    const found = [];
    if (parent !== expected && parent !== undefined && expected !== undefined) {
      if (expected === null) found.push(messages.journalChainFirst("/parentId", parent));
      else found.push(messages.journalChainLater("/parentId", parent, expected));
    }
    if (operation !== undefined && repeats(this.operationIds, operation)) {
      found.push(messages.journalRepeatedOperation("/operationId", operation));
    }
    return found;
  }
}
