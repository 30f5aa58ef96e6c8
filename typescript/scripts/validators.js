// Reads schemas by name on stdin, and prints a standalone validator for each name in the arguments.

import { json } from "node:stream/consumers";
import { _, Ajv } from "ajv";
import standalone from "ajv/dist/standalone/index.js";
import { transform } from "esbuild";

const ajv = new Ajv({
  allErrors: true,
  allowUnionTypes: true,
  code: { esm: true, source: true },
  messages: false,
  // The patterns mean the same either way, and with `u` a long string overflows the stack.
  unicodeRegExp: false,
  verbose: true,
});

// Ajv's own length keywords `require` a helper, and count the code points of every string.
// A code point takes one or two units, so `length` alone settles all but the close cases.
const tooLongOrShort = {
  maxLength: (text, most) =>
    _`${text}.length > ${most} && (${text}.length > ${2 * most} || [...${text}].length > ${most})`,
  minLength: (text, least) => _`${text}.length < ${2 * least} && [...${text}].length < ${least}`,
};
for (const [keyword, fails] of Object.entries(tooLongOrShort)) {
  ajv.removeKeyword(keyword).addKeyword({
    keyword,
    type: "string",
    code: (context) => context.fail(fails(context.data, context.schema)),
  });
}

for (const [name, schema] of Object.entries(await json(process.stdin))) ajv.addSchema(schema, name);
const exported = process.argv.slice(2).map((name) => [name, name]);
const { code } = await transform(standalone(ajv, Object.fromEntries(exported)));
process.stdout.write(code);
