// A scene can draw with WebGL: render off screen, then copy the picture with `drawImage`.
// Any key or a tap starts. Left and Right, or a finger on either side, steer. Escape pauses.
import { axis, button, clear, crossfade, menu, named, pop, pressed, push, reset } from 'scenelet';
import { run, text, touching, withHooks, type Game, type Scene } from 'scenelet';

// The scenes know only this much of WebGL, so a test can pass in a stand-in.
export type Renderer = { draw(depth: number, turn: number): CanvasImageSource; release(): void };
export type Shared = { openRenderer(): Renderer | undefined };

export const title = (): Scene<Shared> =>
  named('title', (ctx, events) => {
    for (let i = 0; i < 7; i++) {
      ctx.fillStyle = `hsl(${320 - 20 * i} 70% ${42 - 5 * i}%)`;
      ctx.fillRect(400 - 400 * 0.8 ** i, 300 - 300 * 0.8 ** i, 800 * 0.8 ** i, 600 * 0.8 ** i);
    }
    text(ctx, 'Wormhole', 400, 280, { size: 88, bold: true, color: '#ffd166' });
    text(ctx, 'Steer through the gaps. Press any key, or tap', 400, 360);
    if (pressed(events)) return crossfade(tunnel(), { seconds: 1 });
  });

export function tunnel(): Scene<Shared> {
  let renderer: Renderer | undefined;
  let [depth, turn, streak] = [0, 0, 0];
  const scene: Scene<Shared> = named('tunnel', (ctx, events, dt) => {
    const corner = { x: 630, y: 20, width: 150, height: 64 };
    const finger = touching(events, { x: 0, y: 100, width: 800, height: 500 });
    turn += 4 * dt * (finger ? Math.sign(finger.x - 400) : axis(events, 'ArrowLeft', 'ArrowRight'));
    const ring = Math.floor(depth) + 1; // Its gap is at the angle 2.4 * ring, as in the shader.
    depth += (0.5 + streak / 25) * dt;
    if (depth >= ring) streak = Math.cos(turn - 2.4 * ring) > 0.8 ? streak + 1 : 0;
    clear(ctx, '#10142b');
    if (renderer) ctx.drawImage(renderer.draw(depth, turn), 0, 0, 800, 600);
    text(ctx, renderer ? '▲' : 'This browser has no WebGL2', 400, 540, { size: 44 });
    text(ctx, `Streak: ${streak}`, 30, 52, { size: 36, bold: true, align: 'left' });
    if (button(ctx, events, 'Pause', corner) || pressed(events, 'Escape')) return push(pause());
  });
  // A browser allows only a few WebGL contexts at once, so each visit releases its own.
  return withHooks(scene, {
    enter: (shared) => void (renderer = shared.openRenderer()),
    exit: () => renderer?.release(),
  });
}

function pause(): Scene<Shared> {
  const leave = { label: 'Leave', select: () => crossfade(reset(title()), { seconds: 1 }) };
  const items = [{ label: 'Resume', select: () => pop() }, leave];
  return named('pause', menu({ title: 'Paused', items, back: () => pop() }));
}

// The first shader covers the canvas with one triangle. The second colors each pixel of it.
const VERTEX = `void main() { gl_Position = vec4(gl_VertexID / 2 * 4 - 1, gl_VertexID % 2 * 4 - 1, 0, 1); }`;
const FRAGMENT = `precision highp float; uniform float depth, turn; out vec4 color; void main() {
  vec2 p = (gl_FragCoord.xy - vec2(400, 300)) / 240.;
  float ahead = .3 / length(p), z = depth + ahead - .3, angle = atan(p.x, -p.y) + turn;
  vec3 wall = (.3 + .2 * cos(z + vec3(0, 2, 4))) * (1. + .25 * sign(sin(8. * angle) * sin(25. * z)));
  bool ring = z > 1. && fract(z) < .1 && cos(angle - 2.4 * floor(z)) < .8;
  color = vec4((ring ? vec3(1, .82, .4) : wall) * min(1., 1.4 * exp(-.8 * ahead)), 1);
}`;

export function openRenderer(): Renderer | undefined {
  const canvas = Object.assign(document.createElement('canvas'), { width: 800, height: 600 });
  const gl = canvas.getContext('webgl2', { antialias: false });
  if (!gl) return;
  const program = gl.createProgram();
  for (const source of [VERTEX, FRAGMENT]) {
    const shader = gl.createShader(source === VERTEX ? gl.VERTEX_SHADER : gl.FRAGMENT_SHADER);
    if (!shader) return;
    gl.shaderSource(shader, `#version 300 es\n${source}`);
    gl.compileShader(shader);
    const quote = (_: string, row: string) => `in "${source.split('\n')[+row - 2]?.trim()}"`;
    const log = gl.getShaderInfoLog(shader)?.replace(/ERROR: 0:(\d+)/, quote); // Row 1 is #version.
    if (!gl.getShaderParameter(shader, gl.COMPILE_STATUS)) throw new Error(log?.split('\n')[0]);
    gl.attachShader(program, shader);
  }
  gl.linkProgram(program);
  gl.useProgram(program);
  return {
    draw(depth, turn) {
      gl.uniform1f(gl.getUniformLocation(program, 'depth'), depth);
      gl.uniform1f(gl.getUniformLocation(program, 'turn'), turn);
      gl.drawArrays(gl.TRIANGLES, 0, 3);
      return canvas;
    },
    release: () => gl.getExtension('WEBGL_lose_context')?.loseContext(), // Frees its shaders too.
  };
}

export const start = (): Game<Shared> => run(title(), { shared: { openRenderer } });

// Try: twist the tunnel, by adding `z` to the angle in the line that sets `wall`.
