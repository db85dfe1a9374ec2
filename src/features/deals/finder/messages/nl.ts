import { MAX_CELLS } from '../../../../engine/rules.ts';
import { FORMATS } from '../../../../ui/format.ts';

const { number, or, plural } = FORMATS.nl;

export const finder: Messages['finder'] = {
  intro: 'Kies je volgende spel op het aantal cellen dat het vraagt, op par, of op wat je al hebt gespeeld.',
  labels: {
    game: 'Variant',
    fewest: 'Cellen nodig',
    'par-from': 'Par vanaf',
    'par-to': 'Par t/m',
    proof: 'Bewijs van par',
    from: 'Vanaf spel',
    to: 'T/m spel',
    state: 'Jouw resultaat',
    sort: 'Volgorde',
  },
  any: 'Alle',
  atMost: (cells) => `${cells} of minder`,
  atLeast: (cells) => `${cells} of meer`,
  between: (from, to) => `${from} t/m ${to}`,
  proofs: { proved: 'Bewezen', unproved: 'Onbewezen' },
  proved: 'bewezen',
  states: { new: 'Niet gespeeld', won: 'Gewonnen', lost: 'Opgegeven' },
  sorts: {
    deal: 'Nummer',
    par: 'Laagste par',
    '-par': 'Hoogste par',
    fewest: 'Minste cellen',
    '-fewest': 'Meeste cellen',
  },
  find: 'Zoek spellen',
  random: 'Speel er zomaar een',
  clear: 'Wis de filters',
  found: (count) => (count === 0 ? 'Geen spellen' : plural(count, { one: '# spel', other: '# spellen' })),
  widen: 'Geen enkel spel voldoet aan al deze filters. Zoek ruimer, of laat een filter weg.',
  deal: 'Spel',
  play: 'Speel',
  playDeal: (deal) => `Speel spel ${deal}`,
  pages: 'Pagina’s met spellen',
  previous: 'Vorige',
  next: 'Volgende',
  recordDown: 'Je resultaten zijn nu niet op te halen, dus ze staan er niet bij.',
  stateIgnored:
    'Je resultaten zijn nu niet op te halen, dus deze lijst is er niet op gefilterd. Probeer het zo nog eens.',
  notSearched: 'Controleer de filters',
  mendFields: 'Er is niet gezocht. Verbeter wat in het formulier is aangegeven, en probeer het opnieuw.',
  faults: {
    choice: (text, choices) =>
      `‘${text}’ kan hier niet. Kies uit de lijst, of zet ${or(choices)} in het adres.`,
    cells: (text) => `‘${text}’ is geen aantal cellen van 0 t/m ${MAX_CELLS}.`,
    par: (text) => `‘${text}’ is geen par. Typ een aantal zetten, zoals 30.`,
    deal: (text) => `‘${text}’ is geen spel uit ons onderzoek. Typ een nummer, zoals 617.`,
    page: (text) => `‘${text}’ is geen paginanummer. Druk op ‘Zoek spellen’ voor de eerste pagina.`,
    beyond: (last) => `Ons onderzoek van deze variant loopt t/m spel ${number(last)}.`,
  },
};
