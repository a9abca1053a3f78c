/**
 * CSS for a 200 by 100 canvas at the page's corner, each with the place on the page that shows the
 * game's point 50, 25.
 */
export const POINTER_CASES = [
  ['', 50, 25],
  ['width:400px;height:400px', 100, 100],
  ['border:10px solid;padding:5px 30px 15px 20px', 80, 40],
  ['transform:scale(2);transform-origin:0 0', 100, 50],
  ['width:400px;height:400px;object-fit:contain', 100, 150],
  [
    'width:400px;height:100px;object-fit:contain;border:10px solid;padding:10px;transform:scale(2);transform-origin:0 0',
    340,
    90,
  ],
];

/** A page with that canvas, whose game keeps its `edges` and its `latest` events. */
export const INPUT_PAGE = [
  '<style>body{margin:0;height:3000px}canvas{display:block}</style><canvas width="200" height="100"></canvas><input>',
  `import { run } from 'scenelet';
  export const edges = [];
  export const game = run((ctx, events) => {
    window.latest = events;
    edges.push(...events.filter(({ type }) => /down|up/.test(type)));
  }, { canvas: document.querySelector('canvas') });`,
];
