/** Whether the tests run on the production build, which has no checks for programmers' mistakes. */
export const PRODUCTION = process.env.SCENELET_BUILD === 'production';

/** Returns `test` for tests of such a check: `withChecks(test)('name', …)`. Production has none of them. */
export const withChecks = (test) => (PRODUCTION ? () => {} : test);
