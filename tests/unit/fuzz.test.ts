// Whatever is typed, each reader gives a whole deck or a refusal that can be put into words. None throws.
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { DECK } from '../../src/engine/cards.ts';
import { positionOf } from '../../src/engine/game.ts';
import { isHome } from '../../src/engine/position.ts';
import { applyIntents } from '../../src/features/board/apply.ts';
import { readPastedSolution } from '../../src/features/solve/pasted-solution.ts';
import { describeReading } from '../../src/features/solve/reading.ts';
import { solveView } from '../../src/features/solve/solve-view.ts';
import { parseAction } from '../../src/formats/actions.ts';
import { readBoard } from '../../src/formats/board-text/read.ts';
import { writeBoard } from '../../src/formats/board-text/write.ts';
import { linkQuery, readLink } from '../../src/formats/game-link.ts';
import { readBoardBytes } from '../../src/platform/board-file.ts';
import { MESSAGES } from '../support/messages.ts';
import { explain } from '../../src/ui/explain.ts';
import { DEAL_1_SOLUTION } from '../support/games.ts';
import { anyGame, SEEDED } from '../support/any-game.ts';

const RUNS = { ...SEEDED, numRuns: Number(process.env.FUZZ_RUNS ?? 400) };
const SCRAPS = [
  '',
  ' ',
  '\n',
  '\t',
  ',',
  ':',
  '-',
  '&',
  '=',
  '%',
  '10',
  '0',
  'v',
  'h',
  'z',
  '♠',
  'AS',
  'Freecells:',
  'Foundations:',
  '\0',
  '\ud800',
  '__proto__',
];
const scrap = fc.oneof(fc.constantFrom(...SCRAPS), fc.string({ unit: 'binary', maxLength: 3 }));

/** Good input with a few stretches replaced, which gets further into a reader than noise does. */
const damaged = (texts) =>
  fc.tuple(texts, fc.array(fc.tuple(fc.nat(), fc.nat(4), scrap), { maxLength: 4 })).map(([text, edits]) =>
    edits.reduce((before, [place, length, put]) => {
      const at = place % (before.length + 1);
      return before.slice(0, at) + put + before.slice(at + length);
    }, text),
  );

function expectWholeDeck(position) {
  const onTable = [...position.columns.flat(), ...position.cells.filter((card) => card !== null)];
  const cards = [...onTable, ...DECK.filter((card) => isHome(position, card))];
  expect(cards.sort((one, other) => one - other)).toEqual([...DECK]);
}

function expectWords(sentence) {
  for (const t of Object.values(MESSAGES))
    expect(sentence(t)).toMatch(/^(?!.*(undefined|NaN|\[object)).{8}/s);
}

const boards = anyGame.map(({ game }) => writeBoard(positionOf(game)));

test('a damaged board, or any bytes', () => {
  const property = fc.property(fc.oneof(damaged(boards), fc.uint8Array({ maxLength: 300 })), (input) => {
    const read = typeof input === 'string' ? readBoard(input) : readBoardBytes(input).board;
    if (read.ok) expectWholeDeck(read.value.position);
    for (const said of read.ok ? read.value.notes : [read.error])
      expectWords((t) => describeReading(t.solve.reading, said));
  });
  fc.assert(property, RUNS);
});

test('a damaged link', () => {
  const links = anyGame.chain(({ deal, game }) =>
    fc.constantFrom(linkQuery({ deal, game }), linkQuery({ deal: null, game })),
  );
  const property = fc.property(damaged(links), (query) => {
    const read = readLink(new URLSearchParams(query));
    if (read.ok) expectWholeDeck(positionOf(read.value.game));
    else if (read.error.code !== 'no-deal') expectWords((t) => explain(t.errors, read.error));
  });
  fc.assert(property, RUNS);
});

test('a damaged solution', () => {
  const property = fc.property(damaged(fc.constant(`Game #1\n${DEAL_1_SOLUTION}`)), (text) => {
    const fields = { deal: '1', board: '', solution: text };
    const { value, error: problem } = readPastedSolution(fields, {});
    if (value) expectWholeDeck(value.game.turns.at(-1).after);
    else
      expectWords((t) => solveView(t, { fields, sent: 'solution', problem }).solutionForm.problem.sentence);
  });
  fc.assert(property, RUNS);
});

test('a damaged form, in any position', () => {
  const card = fc.stringMatching(/^[A2-9TJQK][CDHS]$/);
  const pile = fc.stringMatching(/^([1-8a-hk]|best)$/);
  const forms = fc
    .tuple(card, pile, pile)
    .chain(([name, from, to]) =>
      fc.constantFrom(`card=${name}&to=${to}`, `burst=${from}-${to}+undo`, `type=${from}${to}`, 'do=redo'),
    );
  const property = fc.property(anyGame, fc.oneof(forms, damaged(forms)), ({ game }, body) => {
    const action = parseAction(new URLSearchParams(body));
    const applied = applyIntents(game, action.value?.intents ?? [], { autoplay: true, burst: false });
    expectWholeDeck(positionOf(applied.game));
    const refusal = action.error ?? applied.refusal;
    if (refusal) expectWords((t) => explain(t.errors, refusal));
  });
  fc.assert(property, RUNS);
});
