import { expect, test } from 'vitest';
import { parseCard } from '../../../../src/engine/cards.ts';
import { playLine } from '../../../../src/engine/game.ts';
import { parseMove } from '../../../../src/engine/moves.ts';
import { FREECELL } from '../../../../src/engine/rules.ts';
import { judge } from '../../../../src/features/practice/goal.ts';
import { dealLink } from '../../../../src/formats/game-link.ts';

const after = (line) => playLine(dealLink(1, FREECELL).game, line.split(' ').map(parseMove), true).value;
const card = parseCard;

test.each([
  [{ kind: 'home', card: card('AC'), within: 2 }, '3D-a', 'open'],
  [{ kind: 'home', card: card('AC'), within: 2 }, '3D-a 2C-b', 'met'],
  [{ kind: 'home', card: card('AC'), within: 2 }, '3D-a 6S-b', 'missed'],
  [{ kind: 'home', card: card('AC'), within: 1 }, '3D-a 2C-b', 'missed'],
  [{ kind: 'uncover', card: card('AC') }, '3D-a 2C-b', 'met'],
  [{ kind: 'uncover', card: card('2C') }, '6S-a', 'open'],
  [{ kind: 'cell', card: card('3D') }, '3D-c', 'met'],
  [{ kind: 'carry', card: card('8H'), to: '2' }, '6C-a 8H-2', 'open'],
  [{ kind: 'empty-column' }, '3D-a 2C-b QC-b 7H-7', 'met'],
  [{ kind: 'empty-column', column: '1' }, '3D-a 2C-b QC-b 7H-7', 'open'],
  [{ kind: 'finish' }, '6C-a 8H-2 3D-b 4H-c 6H-d', 'missed'],
])('%j after %s is %s', (goal, line, outcome) => {
  expect(judge(goal, after(line))).toBe(outcome);
});
