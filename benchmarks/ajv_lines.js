// The peer of `outcomes validate` on JSON Lines: JSON.parse and Ajv on each line, for shape alone.
import { readFileSync } from "node:fs";
import Ajv from "ajv";

const [schema, file] = process.argv.slice(2);
const validate = new Ajv({ strict: false }).compile(JSON.parse(readFileSync(schema, "utf8")));
let invalid = 0;
for (const line of readFileSync(file, "utf8").split("\n")) {
  if (line && !validate(JSON.parse(line))) invalid += 1;
}
process.exit(invalid ? 3 : 0);
