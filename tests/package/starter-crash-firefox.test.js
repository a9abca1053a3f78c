process.env.SCENELET_BROWSER = 'firefox';
await import('./starter-crash.test.js');
