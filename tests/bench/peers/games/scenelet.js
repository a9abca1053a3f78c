import { start } from '../../../../demos/03-shared/lesson.ts';

export const { shared } = start();
