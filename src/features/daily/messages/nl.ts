import { FORMATS } from '../../../ui/format.ts';
import { names } from '../../../ui/game-messages/nl.ts';

const { plural } = FORMATS.nl;

export const daily: Messages['daily'] = {
  title: 'Het spel van de dag',
  today: 'Het spel van vandaag',
  calendar: 'Spellen van de dag',
  intro: 'Elke dag één spel, voor iedereen hetzelfde en altijd te winnen. De dag begint om middernacht UTC.',
  noSuchDay: (first) =>
    `Voor die datum is er geen spel. De spellen van de dag lopen van ${first} tot vandaag.`,
  play: (deal) => `Speel ${names.deal(deal)}`,
  streak: { name: 'Je reeks', help: 'Dagen op rij waarop je het spel van die dag won.' },
  bestStreak: { name: 'Beste reeks', help: 'De langste reeks die je hebt gehad.' },
  won: { 'on-the-day': 'op de dag zelf gewonnen', later: 'op een andere dag gewonnen' },
  earlier: 'Vorige maand',
  later: 'Volgende maand',
  yourBest: (moves, par) =>
    `Je kortste oplossing telde ${names.moves(moves)}.${par === undefined ? '' : ` Par is ${par}.`}`,
  shareResult: 'Je resultaat, om in een chat te plakken',
  result: (moves, par) => `Gewonnen in ${names.moves(moves)}${par === undefined ? '' : `, par ${par}`}`,
  you: (moves) => `Jij ${moves}`,
  par: (moves) => `Par ${moves}`,
  axis: 'zetten',
  nobodyElse: 'Niemand anders heeft het op de dag zelf zonder hulp gewonnen.',
  compared: (slower, winners) =>
    `${plural(winners, { one: '# andere speler won', other: '# andere spelers wonnen' })} het op de dag zelf zonder hulp; ${plural(slower, { one: '# had', other: '# hadden' })} meer zetten nodig dan jij.`,
};
