import { GameLoop, init, initKeys } from 'kontra';
import { ran } from '../page/probe.js';

const canvas = document.body.appendChild(document.createElement('canvas'));
canvas.width = 800;
canvas.height = 600;
init(canvas);
initKeys();

GameLoop({ update: () => ran(), render() {} }).start();
