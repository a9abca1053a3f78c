/** What Vite and webpack cover the page with, while the code does not compile. */
const OVERLAY = 'vite-error-overlay, #webpack-dev-server-client-overlay';

export const isPageCovered = (): boolean => !!document.querySelector(OVERLAY);
