// Builds the release in dist/, checks it, and packs it with index.html at the root, where itch.io looks for it.
import AdmZip from 'adm-zip';
import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { build } from 'vite';
import { checkAssets } from './zip-assets.js';

const MB = 2 ** 20;
const { name } = JSON.parse(readFileSync('package.json', 'utf8'));
const file = `${basename(name)}.zip`;

/** Leaves no release that could be uploaded by mistake. */
function removeRelease() {
  for (const path of [file, 'dist']) rmSync(path, { force: true, recursive: true });
}

function refuse(reasons) {
  removeRelease();
  console.error(`\nNo zip was made.\n${reasons.map((reason) => `- ${reason}`).join('\n')}`);
  process.exit(1);
}

/** Returns each reason for which itch.io would not take the release. */
function checkLimits() {
  const files = readdirSync('dist', { recursive: true })
    .map((path) => ({ path, stats: statSync(join('dist', path)) }))
    .filter(({ stats }) => stats.isFile());
  const total = files.reduce((sum, { stats }) => sum + stats.size, 0);
  return [
    files.length > 1000 && `The release has ${files.length} files, and itch.io takes 1000.`,
    total > 500 * MB && `The release has ${Math.ceil(total / MB)} MB, and itch.io takes 500.`,
    ...files.flatMap(({ path, stats }) => [
      path.length > 240 && `itch.io takes paths of 240 characters at most: ${path}`,
      stats.size > 200 * MB && `itch.io takes files of 200 MB at most: ${path}`,
    ]),
  ].filter(Boolean);
}

removeRelease();
if (spawnSync('npx --no tsc', { shell: true, stdio: 'inherit' }).status !== 0)
  refuse(['The types have an error, which is shown above.']);

const modules = [];
const listModules = { name: 'list-modules', moduleParsed: ({ id }) => void modules.push(id) };
// With any other value from your shell, Vite would release the game under `dev`.
process.env.NODE_ENV = 'production';
await build({ logLevel: 'warn', plugins: [listModules] }).catch((error) => refuse([error.message]));

const errors = [...checkAssets(modules), ...checkLimits()];
if (errors.length) refuse(errors);

const zip = new AdmZip();
zip.addLocalFolder('dist');
writeFileSync(file, zip.toBuffer());
console.log(`Wrote ${file}, ${(statSync(file).size / 1000).toFixed(1)} kB.`);
