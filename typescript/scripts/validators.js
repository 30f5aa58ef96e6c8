// Reads schemas by name on stdin, and prints a standalone validator for each name in the arguments.

import { json } from "node:stream/consumers";
import { _, Ajv } from "ajv";
import standalone from "ajv/dist/standalone/index.js";
import { usePattern } from "ajv/dist/vocabularies/code.js";
import { transform } from "esbuild";

const ajv = new Ajv({
  allErrors: true,
  allowUnionTypes: true,
  code: { esm: true, source: true },
  messages: false,
  // The patterns mean the same either way, and match sooner without `u`.
  unicodeRegExp: false,
  verbose: true,
});

const VISIBLE_ASCII = Array.from({ length: 94 }, (_slot, index) => String.fromCharCode(33 + index));

/**
 * For each keyword of strings, the code that says that a string fails it.
 *
 * Ajv's own length keywords `require` a helper, which an ES module cannot. They also count the code
 * points of every string, where `length` settles all but the close cases.
 */
const fails = {
  maxLength: ({ data, schema: most }) =>
    _`${data}.length > ${most} && (${data}.length > ${2 * most} || [...${data}].length > ${most})`,
  minLength: ({ data, schema: least }) =>
    _`${data}.length < ${2 * least} && [...${data}].length < ${least}`,
  pattern(context) {
    const { data, schema } = context;
    const mismatch = _`!${usePattern(context, schema)}.test(${data})`;
    // "Not blank" asks for one character of a class, and the first nearly always is one.
    const isWideClass = /^\[[^\]]*\]$/.test(schema) && VISIBLE_ASCII.every((c) => c.match(schema));
    if (!isWideClass) return mismatch;
    return _`!(${data}.charCodeAt(0) > 32 && ${data}.charCodeAt(0) < 127) && ${mismatch}`;
  },
};
for (const [keyword, test] of Object.entries(fails)) {
  const code = (context) => context.fail(test(context));
  ajv.removeKeyword(keyword).addKeyword({ keyword, type: "string", code });
}

for (const [name, schema] of Object.entries(await json(process.stdin))) ajv.addSchema(schema, name);
const exported = Object.fromEntries(process.argv.slice(2).map((name) => [name, name]));
// Ajv copies all the errors so far for each faulty child, which is quadratic on a wide tree.
const appending = standalone(ajv, exported).replaceAll("vErrors.concat(", "append(vErrors, ");
const append = "function append(all, more) { for (const one of more) all.push(one); return all; }";
const { code } = await transform(`${appending}\n${append}`);
process.stdout.write(code);
