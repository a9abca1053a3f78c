// What all the site's pages share. Every address is relative, so the site works under any path.

export const escape = (text) =>
  text.replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`);

export const head = (title) => `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${escape(title)}</title>
<link rel="icon" href="data:,">`;

/** The bar at the top of the front page and the manual. `root` is the way to the front page. */
export const siteHeader = (root, skips = '', more = '') => `<header>
  <a class="skip" href="#site-main">Skip to the text</a>
  ${skips}
  <a class="name" href="${root}">scenelet</a>
  <nav aria-label="The site">
    <a href="${root}#lessons">Lessons</a>
    <a href="${root}docs/index.html">Manual</a>
    <a href="${root}docs/recipes.html">Recipes</a>
    <a href="${root}docs/ship-it.html">Ship it</a>
    ${more}
  </nav>
  <form id="site-search" role="search">
    <input id="site-query" type="search" aria-label="Search the site" placeholder="Search the site" autocomplete="off" autocapitalize="off" spellcheck="false">
    <div class="found"><p id="site-found" role="status"></p><ol id="site-results"></ol></div>
  </form>
  <script type="module" src="${root}search.js"></script>
</header>`;
