import {
  announce,
  button,
  field,
  named,
  pressed,
  slide,
  type Area,
  type Events,
  type Scene,
} from 'scenelet';
import type { GameAssets } from '../assets.ts';
import { DONE, ERASE, KEYS, movedCursor, struckKey, type Key } from '../letter-board.ts';
import { NAME_LENGTH, signatureOf } from '../rules/scores.ts';
import { keepScore, type Shared } from '../shared.ts';
import { MIDDLE, onStage, staged } from '../view/layout.ts';
import { drawScenery } from '../view/scenery.ts';
import { CREAM, GOLD, INK, LILAC, LOOK, panel, SLATE, write } from '../view/theme.ts';
import { withoutDoubleClick } from './double-click.ts';
import { standingOf, topFive } from './top-five.ts';

/** High on the stage, as a phone's keyboard covers the rest. */
export const NAME_BOX: Area = { x: 60, y: 160, width: 480, height: 72 };
const DONE_BUTTON: Area = { x: 190, y: 296, width: 220, height: 68 };
/** Until then, Enter with no name is most likely the last scene's, pressed twice. */
const DEAF_SECONDS = 1;
/** A key that types, erases, or begins an accent or a paste. */
const TYPING = /^(.|Backspace|Dead|Control|Meta)$/u;
/** A pointer's id. A finger beside the box is left alone, as it may mean to put the keyboard away. */
const MOUSE = 0;
const CONTROL = { ...LOOK, background: SLATE };

/** Signs the score that `keepScore` has entered. While a pad is in use, it shows a letter board. */
export function nameEntry(assets: GameAssets): Scene<Shared> {
  let name = '';
  let cursor = 0;
  let time = 0;
  let hasBoard = false;

  function type(letter: string): void {
    if (letter === ERASE) name = Array.from(name).slice(0, -1).join('');
    else if (Array.from(name).length < NAME_LENGTH) name += letter;
  }

  /**
   * A click beside the box takes the keys from it, and they then come here. This types them, and
   * returns whether the box should ask for the keys again.
   */
  function catchStrays(events: Events): boolean {
    let isStray = false;
    for (const event of events) {
      if (event.type === 'pointerup' && event.id === MOUSE) isStray = true;
      if (event.type !== 'keydown' || !TYPING.test(event.key)) continue;
      isStray = true;
      if (event.key === 'Backspace') type(ERASE);
      else if (Array.from(event.key).length === 1) type(event.key);
    }
    return isStray;
  }

  /** Follows a pad on the letter board, and returns whether it struck OK. */
  function useBoard(events: Events, { sound }: Shared): boolean {
    cursor = movedCursor(events, cursor);
    const key = struckKey(events, cursor);
    if (!key || key === DONE) return key === DONE;
    sound.play('move');
    type(key);
    return false;
  }

  const frame: Scene<Shared> = (ctx, events, dt, shared) => {
    time += dt;
    const { screen, usesPad } = shared;
    // The press that brings up the board types nothing on it.
    let done = hasBoard && useBoard(events, shared);
    hasBoard = usesPad;
    // A field takes the keys each time that `focus` turns true.
    const focus = !catchStrays(events);

    const news = standingOf(shared);
    announce(ctx, `${news}.`);
    drawScenery(ctx, assets);
    onStage(ctx, screen, () => {
      write(ctx, 'Sign the sky', MIDDLE, 54, { size: 48, color: GOLD, bold: true });
      write(ctx, news, MIDDLE, 102, { color: LILAC });
      panel(ctx, 134, usesPad ? 420 : 256);
      const hint = usesPad
        ? 'Button A picks, B erases, Start signs'
        : 'Type your name, and press Enter';
      write(ctx, hint, MIDDLE, 262, { color: LILAC });
      if (usesPad) KEYS.forEach((key, index) => drawKey(ctx, key, index === cursor));
    });
    const box = staged(screen, NAME_BOX);
    name = field(ctx, events, 'Your name', name, box, {
      ...CONTROL,
      maxLength: NAME_LENGTH,
      focus,
    });
    if (!usesPad && button(ctx, events, 'Done', staged(screen, DONE_BUTTON), CONTROL)) done = true;
    const isMeant = name.trim() !== '' || time >= DEAF_SECONDS;
    if (isMeant && pressed(events, 'Enter', 'NumpadEnter', 'PadStart')) done = true;
    if (!done) return;

    keepScore(shared, signatureOf(name));
    shared.sound.play('select');
    return slide(topFive(assets, true), { seconds: 0.3 });
  };
  return named('name entry', withoutDoubleClick(frame), () => ({ name, cursor, hasBoard, time }));
}

function drawKey(
  ctx: CanvasRenderingContext2D,
  { label, x, y, width, height }: Key,
  lit: boolean,
): void {
  ctx.fillStyle = lit ? GOLD : SLATE;
  ctx.beginPath();
  ctx.roundRect(x + 4, y + 4, width - 8, height - 8, 14);
  ctx.fill();
  write(ctx, label, x + width / 2, y + height / 2, {
    size: 28,
    color: lit ? INK : CREAM,
    bold: true,
  });
}
