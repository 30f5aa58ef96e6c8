// Bundles the package into one ES module. `tsc` then adds the declarations.

import { copyFile, rm } from "node:fs/promises";
import { build } from "esbuild";

await rm("dist", { recursive: true, force: true });
await build({
  entryPoints: ["src/index.ts"],
  outdir: "dist",
  bundle: true,
  format: "esm",
  platform: "neutral",
  target: "es2022",
});
await copyFile("../LICENSE", "dist/LICENSE");
