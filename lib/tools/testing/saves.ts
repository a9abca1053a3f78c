import type { Loop } from '../../loop.ts';
import { saveToolOf } from '../../save/tool.ts';
import { createSaveCheck } from '../save-check.ts';

/** Makes a value that cannot be saved a crash, before anything is written with it. */
export function checkSaves<S>({ host, life, onStep }: Loop<S>): void {
  saveToolOf(host).saving = (save, usual) => {
    const check = createSaveCheck(save);
    onStep.push(check.frame);
    return (mayWrite) => {
      try {
        if (mayWrite) (life.signal.aborted ? check.all : check.changes)();
      } catch (error) {
        // The last look is a listener of the signal, from which a throw would not reach the test.
        return life.fail(error);
      }
      usual(mayWrite);
    };
  };
}
