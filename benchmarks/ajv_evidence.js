// The peer of `outcomes validate` with a folder of evidence schemas: JSON.parse and Ajv on each line,
// for the record's shape and for its evidence.
import { readdirSync, readFileSync } from "node:fs";
import Ajv from "ajv";

const [schema, folder, file] = process.argv.slice(2);
const ajv = new Ajv({ strict: false });
const compiled = (path) => ajv.compile(JSON.parse(readFileSync(path, "utf8")));
const envelope = compiled(schema);
const schemas = new Map();
for (const capability of readdirSync(folder)) {
  const operations = new Map();
  for (const name of readdirSync(`${folder}/${capability}`)) {
    operations.set(name.replace(".schema.json", ""), compiled(`${folder}/${capability}/${name}`));
  }
  schemas.set(capability, operations);
}
let invalid = 0;
for (const line of readFileSync(file, "utf8").split("\n")) {
  if (!line) continue;
  const record = JSON.parse(line);
  const fits = envelope(record) ? schemas.get(record.capability)?.get(record.operation) : null;
  if (!fits?.(record.evidence)) invalid += 1;
}
process.exit(invalid ? 3 : 0);
