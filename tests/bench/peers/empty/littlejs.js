import {
  engineInit,
  setCanvasFixedSize,
  setGLEnable,
  vec2,
} from 'littlejsengine/dist/littlejs.esm.min.js';
import { ran } from '../page/probe.js';

setGLEnable(false);
setCanvasFixedSize(vec2(800, 600));
void engineInit(undefined, () => ran());
