import { ran } from '../page/probe.js';

const canvas = document.body.appendChild(document.createElement('canvas'));
canvas.width = 800;
canvas.height = 600;
const ctx = canvas.getContext('2d');

requestAnimationFrame(function frame() {
  requestAnimationFrame(frame);
  ctx.clearRect(0, 0, 800, 600);
  ran();
});
