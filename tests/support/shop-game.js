// Menus with long titles. A fixture was recorded from it in Chromium under scenelet 0.3.0, on a phone's
// screen, so what it does with its input must not change.
import { menu, named, pop, push } from 'scenelet';

export const createShared = () => ({ answers: [] });

const QUESTIONS = {
  Potion: 'Do you really want to buy the Potion for 5 gold?',
  Trank: 'Möchtest du den Heiltrank wirklich für fünf Goldstücke kaufen?\nUmtausch ausgeschlossen!',
};

export const shop = () =>
  named(
    'shop',
    menu({
      title: 'Welcome to the last shop before the mountains',
      items: Object.keys(QUESTIONS).map((label) => ({ label, select: () => push(confirm(label)) })),
    }),
  );

function confirm(ware) {
  const answer = (label) => (shared) => {
    shared.answers.push(`${ware} ${label}`);
    return pop();
  };
  const items = ['Yes', 'No'].map((label) => ({ label, select: answer(label) }));
  return named(ware, menu({ title: QUESTIONS[ware], items, back: answer('back') }));
}
