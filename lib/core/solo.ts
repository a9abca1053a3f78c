import type { Scene } from '../scene.ts';
import { checkSceneOrMove } from './check.ts';
import { callScene } from './context.ts';
import { isSameScene } from './traits.ts';
import type { SceneWithTraits, Session, Solo } from './types.ts';

/**
 * Runs one plain scene at a time. Each move, and each scene with hooks, brings the code for a stack
 * with it, so a game that imports none of them does not carry that code.
 */
export function createSolo<S>(session: Session<S>): Solo<S> {
  let scene: Scene<S> | undefined;

  const solo: Solo<S> = {
    _scene: () => scene,
    _step(events, dt) {
      const { _ctx, _gate, _shared } = session;
      const next = scene && callScene(solo, scene, _ctx, _gate(events, scene), dt, _shared);
      // Not `solo._follow`: a stack may have taken over during the call.
      session._flow._follow(next);
    },
    _follow(next: SceneWithTraits<S> | void) {
      if (!next) return;
      CHECK: checkSceneOrMove('return', next);
      if (next._stackOf) next._stackOf(session)._follow(next);
      else if (!isSameScene(next, scene)) scene = next;
    },
    _isOver: () => !scene,
    _end: () => (scene = undefined),
  };
  return solo;
}
