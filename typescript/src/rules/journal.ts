/** A journal's rules: its header, its entries' types, and the chain that links them. */

import { type Finding, finding, type JsonObject } from "../findings.js";
import { codes, type JournalEntry, words } from "../generated.js";
import { didYouMean, either, show } from "../wording.js";

const VERSIONS: readonly unknown[] = words.JOURNAL_VERSIONS;
const TYPES: readonly string[] = [...words.ENTRY_TYPES, "operation_outcome"];

/** Why a file with this header is not checked further: it is in another format. */
export function headerLimit({ version }: JsonObject): Finding | undefined {
  if (!Number.isFinite(version) || VERSIONS.includes(version)) return undefined;
  const whose = version === 3 ? ", as in a session log of pi, which is not a journal" : "";
  const message = `found ${version}${whose}; expected ${either(VERSIONS.map(show))}`;
  return finding(codes.JOURNAL_VERSION, "/version", message);
}

export function checkEntry({ type }: JournalEntry): Finding[] {
  if (TYPES.includes(type)) return [];
  const hint = didYouMean(type, TYPES);
  const message = `found ${show(type)}, which is not an entry type of Zi's${hint}`;
  return [finding(codes.JOURNAL_UNKNOWN_TYPE, "/type", message)];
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
    if (repeats(this.ids, id)) {
      const message = `found ${show(id)}, which an earlier entry has`;
      return [finding(codes.JOURNAL_REPEATED_ID, "/id", message)];
    }
    const found = [];
    if (parent !== expected && parent !== undefined && expected !== undefined) {
      const which = expected === null ? "for the first entry" : "the id of the entry before";
      const message = `found ${show(parent)}; expected ${show(expected)}, ${which}`;
      found.push(finding(codes.JOURNAL_CHAIN, "/parentId", message));
    }
    if (repeats(this.operationIds, operation)) {
      const message = `found ${show(operation)}, which already has an outcome`;
      found.push(finding(codes.JOURNAL_REPEATED_OPERATION, "/operationId", message));
    }
    return found;
  }
}

/** Add an id to those seen, and say whether it was there already. */
function repeats(seen: Set<string>, id: string | undefined): boolean {
  const before = seen.size;
  return id !== undefined && seen.add(id).size === before;
}
