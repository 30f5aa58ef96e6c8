// Builds dist/: the package as one ES module and as one CommonJS module, each with declarations.

import { spawnSync } from "node:child_process";
import { copyFile, cp, rm, writeFile } from "node:fs/promises";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";

const absWorkingDir = fileURLToPath(new URL("..", import.meta.url));
process.chdir(absWorkingDir);

const shared = { absWorkingDir, entryPoints: ["src/index.ts"], bundle: true, target: "es2022" };
await rm("dist", { recursive: true, force: true });
if (spawnSync("tsc", { shell: true, stdio: "inherit" }).status !== 0) process.exit(1);
await build({ ...shared, outdir: "dist", format: "esm", platform: "neutral" });
await build({ ...shared, outdir: "dist/cjs", format: "cjs", platform: "neutral" });
// TypeScript takes declarations to be of the format of the nearest package.json.
await cp("dist/types", "dist/cjs/types", { recursive: true });
await writeFile("dist/cjs/package.json", '{ "type": "commonjs" }\n');
await copyFile("../LICENSE", "dist/LICENSE");
