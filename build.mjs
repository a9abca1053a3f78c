// node build.mjs           the library into dist/, and the demos into site/
// node build.mjs library   the library alone
// node build.mjs serve     the demos on 127.0.0.1, rebuilt and reloaded on each edit
const [task = 'all'] = process.argv.slice(2);
if (!['all', 'library', 'serve'].includes(task)) {
  throw new Error(`build.mjs knows "library" and "serve", not "${task}"`);
}
process.chdir(import.meta.dirname);

if (task !== 'serve') {
  const { buildLibrary } = await import('./scripts/build/library.js');
  buildLibrary();
}
if (task !== 'library') {
  const { buildSite, serveSite } = await import('./scripts/site/site.js');
  await (task === 'serve' ? serveSite(Number(process.env.PORT || 0) || undefined) : buildSite());
}
