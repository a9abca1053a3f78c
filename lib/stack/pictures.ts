// Making a canvas is slow, and so is collecting one. So a game lends its pictures, and takes them back.
import { createPicture, type Picture } from '../canvas/picture.ts';
import type { Loop } from '../loop.ts';
import { stateOf } from '../state.ts';
import { toolOf } from '../tool.ts';
import type { Stack } from './types.ts';

const sparesOf = (loop: Loop): Picture[] => stateOf(loop, 'pictures', () => []);

export function borrowPicture<S>({ loop, place }: Stack<S>): Picture {
  const picture = sparesOf(loop).pop() ?? (toolOf(loop).createPicture ?? createPicture)(place.ctx);
  picture.place = new WeakRef(place);
  return picture;
}

export function returnPicture<S>({ loop }: Stack<S>, picture: Picture): void {
  sparesOf(loop).push(picture);
}
