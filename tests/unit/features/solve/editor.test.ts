import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { cardName, DECK, parseCard } from '../../../../src/engine/cards.ts';
import { dealPosition } from '../../../../src/engine/deals.ts';
import { FREECELL, makeRules } from '../../../../src/engine/rules.ts';
import {
  blankDraft,
  dealToFill,
  draftOf,
  draftQuery,
  placeName,
  placesOf,
  positionOfDraft,
  readDraft,
} from '../../../../src/features/solve/editor/draft.ts';
import { sayState } from '../../../../src/features/solve/editor/editor-view.ts';
import { applyEdit, typeCards } from '../../../../src/features/solve/editor/edits.ts';
import { boardCode, parseBoardCode } from '../../../../src/formats/game-link.ts';
import { MESSAGES } from '../../../support/messages.ts';

const DEAL = dealPosition(617, FREECELL);
const NAMES = DEAL.columns.flat().map(cardName);
const whole = draftOf(FREECELL, DEAL);
const typed = (text) => typeCards(blankDraft(FREECELL), text);
const edited = (draft, ...presses) =>
  presses.reduce((each, press) => applyEdit(each, ...press.split('=')), draft);
const column = (draft, index) =>
  draft.piles[index].map((card) => (card === null ? '-' : cardName(card))).join(' ');

test('cards go down each column in turn, and the last places itself', () => {
  expect(positionOfDraft(typed(NAMES.slice(0, -1).join(' ')).draft)).toEqual(DEAL);
});

test('what is no card is left, with all that follows it', () => {
  const { draft, rest } = typed('7h, 10S xx 2c');
  expect([column(draft, 0), rest]).toEqual(['7H TS - - - - -', 'xx 2c']);
});

test('two taps swap two cards, and settle the doubt about both', () => {
  const doubtful = ['7D', 'AD', 'KS'].map(parseCard);
  const swapped = edited({ ...whole, doubtful }, 'tap=1.1', 'tap=2.1');
  expect([swapped.piles[0][0], swapped.piles[1][0], swapped.doubtful].flat().map(cardName)).toEqual([
    'AD',
    '7D',
    'KS',
  ]);
});

test('a card from the palette that is on the table changes places', () => {
  expect(edited(whole, 'tap=1.1', 'put=AD').piles).toEqual(edited(whole, 'tap=1.1', 'tap=2.1').piles);
});

test('a card that is moved to a cell, or to the end of a column, leaves no gap', () => {
  const moved = positionOfDraft(edited(whole, 'tap=1.7', 'tap=b', 'tap=1.6', 'tap=5.7'));
  expect([moved.columns.map(({ length }) => length).join(''), moved.cells[1]]).toEqual([
    '57777666',
    parseCard('JD'),
  ]);
});

test('the foundations follow from what is missing, and anything else that is missing is named', () => {
  const without = (place) => edited(whole, `tap=${place}`, 'do=remove', 'do=remove');
  expect(positionOfDraft(without('2.1')).foundations).toEqual([0, 1, 0, 0]);
  expect(positionOfDraft(without('1.1'))).toBeUndefined();
  expect(sayState(MESSAGES.en, without('1.1'))).toBe('Missing: seven of diamonds.');
});

test('a covered gap holds the board back', () => {
  const draft = edited(whole, 'tap=3.2', 'do=insert');
  expect([positionOfDraft(draft), sayState(MESSAGES.en, draft)]).toEqual([
    undefined,
    'Fill or remove the gap in column 3.',
  ]);
});

test('a deal is offered only while the cards agree with it', () => {
  const draft = { ...typed(NAMES.slice(0, 9).join(' ')).draft, fits: 617 };
  expect(positionOfDraft(edited(draft, 'do=fill'))).toEqual(DEAL);
  expect(dealToFill(edited(draft, 'put=KH'))).toBeUndefined();
});

test('whatever is pressed, no card is doubled, the address holds the draft, and a whole board is one deck', () => {
  const press = fc.tuple(fc.constantFrom('tap', 'tap', 'put', 'remove', 'insert'), fc.nat());
  const rules = fc.constantFrom(FREECELL, makeRules('eight-off'), makeRules('bakers', 0));
  fc.assert(
    fc.property(rules, fc.boolean(), fc.array(press, { maxLength: 40 }), (game, isBlank, presses) => {
      let draft = isBlank ? blankDraft(game) : draftOf(game, dealPosition(1, game));
      for (const [kind, pick] of presses) {
        const places = placesOf(draft);
        const values = { tap: placeName(places[pick % places.length]), put: cardName(DECK[pick % 52]) };
        draft = kind in values ? applyEdit(draft, kind, values[kind]) : applyEdit(draft, 'do', kind);
        const cards = draft.piles.flat().filter((card) => card !== null);
        expect(new Set(cards).size).toBe(cards.length);
        expect(readDraft(new URLSearchParams(draftQuery(draft)), game)).toEqual(draft);
        const position = positionOfDraft(draft);
        if (position) expect(parseBoardCode(boardCode(position), game)).toEqual(position);
      }
    }),
    { seed: 25, numRuns: 150 },
  );
});

test('any address opens a draft', () => {
  const draft = readDraft(
    new URLSearchParams({ edit: `AA!-${'B'.repeat(9000)}`, at: '9.9', doubt: 'x', fits: '0' }),
    FREECELL,
  );
  expect([column(draft, 0), draft.piles[1].length, draft.at, draft.fits]).toEqual([
    'AC - -',
    19,
    undefined,
    undefined,
  ]);
});
