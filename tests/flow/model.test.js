import fc from 'fast-check';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { fade, named, nest, pop, push, quit, reset, withHooks } from 'scenelet';
import { simulate } from 'scenelet/testing';

fc.configureGlobal({ seed: 42, numRuns: 400, includeErrorInReport: true });

const steps = fc.array(
  fc.record({
    kind: fc.constantFrom('replace', 'push', 'push', 'push', 'pop', 'popTo', 'popThen', 'reset'),
    faded: fc.boolean(),
    pick: fc.nat(),
    // One step in five ends the game, or tries to: by a quit, or by a throw or a stop() somewhere.
    trouble: fc.oneof(
      { weight: 4, arbitrary: fc.constant({}) },
      {
        weight: 1,
        arbitrary: fc.record({
          how: fc.constantFrom('throw', 'stop', 'quit'),
          where: fc.constantFrom('frame', 'enter', 'exit', 'pause', 'resume'),
        }),
      },
    ),
  }),
  { maxLength: 30, size: 'max' },
);

/** The model: the names on the stack after a move to the new scene `fresh`. */
function after(stack, { kind, pick }, fresh) {
  const popped = stack.length > 1 ? stack.slice(0, -1) : stack;
  return {
    replace: [...stack.slice(0, -1), fresh],
    push: [...stack, fresh],
    pop: popped,
    popTo: stack.slice(0, (pick % stack.length) + 1),
    popThen: [...popped.slice(0, -1), fresh],
    reset: [fresh],
  }[kind];
}

function check(plan, nested) {
  const scenes = new Map();
  const states = new Map();
  const violations = [];
  const planted = new Error('planted');
  let trouble = {};
  let struck, order, game;

  function strike(where) {
    if (trouble.where !== where || trouble.how === 'quit') return;
    struck = trouble.how;
    if (struck === 'throw') throw planted;
    game.stop();
  }
  const hook = (name, where, from, to) => () => {
    if (!from.includes(states.get(name)))
      violations.push(`${where} of ${name}, which is ${states.get(name)}`);
    if (struck && to === 'on top') violations.push(`${where} of ${name} after the end`);
    states.set(name, to);
    strike(where);
  };
  function make(name) {
    const frame = () => (strike('frame'), [order, (order = undefined)][0]);
    const hooks = {
      enter: hook(name, 'enter', [undefined], 'on top'),
      pause: hook(name, 'pause', ['on top'], 'covered'),
      resume: hook(name, 'resume', ['covered'], 'on top'),
      exit: hook(name, 'exit', ['on top', 'covered'], 'gone'),
    };
    return scenes.set(name, named(name, withHooks(frame, hooks))).get(name);
  }

  let model = ['first'];
  game = simulate(nested ? nest(make('first')) : make('first'), { fps: 4 });
  for (const [index, step] of plan.entries()) {
    const fresh = make(`scene ${index}`);
    const covered = scenes.get(model[step.pick % model.length]);
    ({ trouble } = step);
    const moves = {
      replace: fresh,
      push: push(fresh),
      pop: pop(),
      popTo: covered,
      popThen: pop(fresh),
      reset: reset(fresh),
    };
    order = trouble.how === 'quit' ? quit() : moves[step.kind];
    if (step.faded) order = fade(order);
    let thrown;
    try {
      game.wait(1);
    } catch (error) {
      thrown = error;
    }
    assert.is(thrown, struck === 'throw' ? planted : undefined);
    model = struck || trouble.how === 'quit' ? [] : after(model, step, `scene ${index}`);
    assert.equal([game.stack, game.ended], [model, !model.length]);
    if (game.ended) break;
  }
  trouble = {};
  game.stop();
  assert.equal(violations, []);
  assert.equal(
    [...states].filter(([, state]) => state !== 'gone'),
    [],
  );
}

test('random moves, throws and stops match a model of the stack, and every enter has one exit', () => {
  fc.assert(fc.property(steps, fc.boolean(), check));
});

test.run();
