// Bundles Discord's Embedded App SDK into one file, beside the licences of all that is in it.

import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { buildSync } from "esbuild";

const SDK = "@discord/embedded-app-sdk";
const VENDOR = "../../bot/features/web/page/vendor";

const manifest = (name) => JSON.parse(readFileSync(`node_modules/${name}/package.json`, "utf8"));
const { version, dependencies } = manifest(SDK);

buildSync({
  stdin: { contents: `export { DiscordSDK } from "${SDK}";`, resolveDir: "." },
  bundle: true,
  minify: true,
  format: "esm",
  banner: { js: `// ${SDK} ${version}, bundled by tools/page/vendor.mjs. See licences.txt.` },
  outfile: `${VENDOR}/embedded-app-sdk.js`,
});

const packages = [SDK, ...Object.keys(dependencies).filter((name) => !name.startsWith("@types/"))];
const licences = packages.map((name) => {
  const file = readdirSync(`node_modules/${name}`).find((each) => /^licen[cs]e/i.test(each));
  return `${name}\n\n${readFileSync(`node_modules/${name}/${file}`, "utf8").trim()}\n`;
});
writeFileSync(`${VENDOR}/licences.txt`, licences.join(`\n${"-".repeat(80)}\n\n`).replaceAll("\r", ""));
