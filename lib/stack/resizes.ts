// A scene hears of each new size once, also if it was covered at the time. One that enters later never does.
import type { Loop } from '../loop.ts';
import type { Events, GameEvent } from '../scene.ts';
import { stateOf } from '../state.ts';

const isResize = ({ type }: GameEvent): boolean => type === 'resize';

/** Takes the events for one scene, and adds or removes the game's last `resize`. */
export type SizeNews = (events: Events) => Events;

/** Returns a function to call for each scene as it enters. */
export function followResizes(loop: Loop): () => SizeNews {
  return stateOf(loop, 'resizes', () => {
    let last: GameEvent | undefined;
    loop.onStep.push((events) => (last = events.findLast(isResize) ?? last));

    return () => {
      let known = last;
      return (events) => {
        if (!last) return events;
        const isNews = known !== last;
        known = last;
        if (isNews) return events.some(isResize) ? events : [last, ...events];
        return events.includes(last) ? events.filter((event) => event !== last) : events;
      };
    };
  });
}
