import { run } from 'scenelet';
import { ran } from '../page/probe.js';

const empty = (id) => (ctx) => {
  ctx.clearRect(0, 0, 800, 600);
  if (ran(id)) return empty(1 - id);
};

run(empty(0));
