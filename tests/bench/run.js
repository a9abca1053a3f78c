// npm run bench              every benchmark
// npm run bench -- NAME...   those of: peers, typical, transitions, simulate, saves, tapes, soak
import { execFileSync, execSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { cpus } from 'node:os';

const ALL = ['peers', 'typical', 'transitions', 'simulate', 'saves', 'tapes', 'soak'];
const names = process.argv.length > 2 ? process.argv.slice(2) : ALL;
for (const name of names)
  if (!ALL.includes(name))
    throw new Error(`There is no benchmark "${name}", only ${ALL.join(', ')}`);
const needsEngines = names.includes('peers') || names.includes('typical');
if (needsEngines && !existsSync('tests/bench/node_modules'))
  execSync('npm ci', { cwd: 'tests/bench', stdio: 'inherit' });

console.log(`${cpus().length} cores, ${process.arch}, Node ${process.version}\n`);
for (const name of names) {
  console.log(`## ${name}\n`);
  execFileSync(process.execPath, ['--expose-gc', '--import', 'tsx', `tests/bench/${name}.js`], {
    stdio: 'inherit',
  });
}
