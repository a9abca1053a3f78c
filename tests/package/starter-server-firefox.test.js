process.env.SCENELET_BROWSER = 'firefox';
await import('./starter-server.test.js');
