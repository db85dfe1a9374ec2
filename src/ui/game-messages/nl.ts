import { rankOf, suitOf } from '../../engine/cards.ts';
import { MAX_DEAL } from '../../engine/deals.ts';
import { HOME, isColumn } from '../../engine/piles.ts';
import { type ErrorTable, type GestureRefusal, type RequestRefusal } from '../explain.ts';
import { excerpt, grammarOf } from '../format.ts';
import { withTypedMoves } from './typed-moves.ts';

const { number, plural } = /* @__PURE__ */ grammarOf('nl');
const RANKS = 'aas twee drie vier vijf zes zeven acht negen tien boer vrouw heer'.split(' ');
const SUITS = ['klaveren', 'ruiten', 'harten', 'schoppen'];

export const names: Messages['names'] = {
  card: (card) => `${SUITS[suitOf(card)]}${RANKS[rankOf(card) - 1]}`,
  pile: (pile) => (pile === HOME ? 'basisstapels' : `${isColumn(pile) ? 'kolom' : 'cel'} ${pile}`),
  games: { freecell: 'FreeCell', bakers: 'Baker’s Game', 'eight-off': 'Eight Off' },
  deal: (deal) => `spel ${deal}`,
  cells: (count) => (count === 0 ? 'geen cellen' : plural(count, { one: '# cel', other: '# cellen' })),
  cards: (count) => plural(count, { one: '# kaart', other: '# kaarten' }),
  moves: (count) => plural(count, { one: '# zet', other: '# zetten' }),
  empty: 'leeg',
  pastedBoard: 'je eigen bord',
};

const quote = (text: string): string => `‘${excerpt(text)}’`;

export const gestureErrors: ErrorTable<GestureRefusal> = {
  'already-home': ({ card }) => `${names.card(card)} ligt op een basisstapel, en daar komt niets van terug.`,
  buried: ({ card }) => `${names.card(card)} ligt vast: de kaarten erop vormen geen reeks.`,
  'same-pile': ({ card }) => `${names.card(card)} ligt daar al.`,
  'kings-only': ({ card }) =>
    `${names.card(card)} mag daar niet heen: in een lege kolom mag alleen een heer.`,
  'no-such-cell': ({ pile }) => `Dit spel heeft geen ${names.pile(pile)}.`,
  'cell-full': ({ pile, holder }) => `In ${names.pile(pile)} ligt ${names.card(holder)} al.`,
  'one-card-only': ({ card, to }) =>
    `Op ${names.card(card)} liggen nog kaarten, en ${to === HOME ? 'naar een basisstapel gaan ze één voor één' : 'in een cel past er maar één'}.`,
  'not-next-home': ({ card, next }) =>
    `${names.card(card)} kan nog niet naar de basisstapel: eerst ${names.card(next)}.`,
  'does-not-fit': ({ card, onto, building }) =>
    `${names.card(card)} past niet op ${names.card(onto)}. Bouw telkens één lager, ${building === 'suit' ? 'in dezelfde soort' : 'om en om rood en zwart'}.`,
  'run-too-long': ({ count, limit, intoEmpty }) =>
    `Die reeks telt ${names.cards(count)}, en je kunt er maar ${limit} ${intoEmpty ? 'naar een lege kolom' : 'naar een kolom'} verplaatsen.`,
  'no-move': ({ card }) => `${names.card(card)} kan nergens heen.`,
  'game-won': () => 'Het spel is al gewonnen.',
  'game-too-long': ({ limit }) =>
    `Een spel mag ${number(limit)} kaartbewegingen hebben, en dit zijn er meer. Neem zetten terug of begin opnieuw.`,
  'empty-pile': ({ pile }) => `${names.pile(pile)} is leeg.`,
  'too-few-cards': ({ pile, count }) => `In ${names.pile(pile)} liggen geen ${names.cards(count)}.`,
  'from-home': () => 'Van een basisstapel komt niets terug.',
};

const requestErrors: ErrorTable<RequestRefusal> = {
  'no-card': () => 'Kies eerst een kaart, en dan waar die heen moet.',
  'no-destination': () => 'Kies waar de kaart heen moet.',
  'no-action': () => 'Er is geen zet verstuurd. Kies een kaart, en dan waar die heen moet.',
  'burst-too-long': ({ limit }) => `Je kunt hoogstens ${limit} zetten tegelijk sturen. Stuur ze in delen.`,
  'bad-card': ({ text }) =>
    `${quote(text)} is geen kaart. Een kaart is een waarde en een soort, zoals 6H of TS.`,
  'bad-pile': ({ text }) =>
    `${quote(text)} is geen stapel. Gebruik 1 tot en met 8, de letter van een cel, of h voor de basisstapels.`,
  'bad-control': ({ text }) => `Het bord heeft geen knop ${quote(text)}.`,
  'too-many-fields': ({ limit }) => `Een formulier mag hoogstens ${limit} velden hebben.`,
  'body-too-large': ({ limit }) =>
    `Dat is meer dan de ${limit / 1024} kB die je in één keer kunt versturen. Stuur het in kleinere delen.`,
  'not-a-form': () => 'Het verzoek was geen leesbaar formulier. Probeer het opnieuw vanaf deze pagina.',
  'bad-deal': ({ text }) =>
    `${quote(text)} is geen spelnummer. De nummers lopen van 1 tot en met ${number(MAX_DEAL)}, en dan zijn er nog -1 en -2.`,
  'bad-game': ({ text }) =>
    `${quote(text)} is geen variant die je hier kunt spelen. Kies freecell, bakers of eight-off.`,
  'bad-cells': ({ text, game, min, max }) =>
    `${names.games[game]} speel je met ${min === max ? max : `${min} tot ${max}`} cellen, niet met ${quote(text)}.`,
  'bad-board': () =>
    'Het bord in deze link is beschadigd of afgekapt. Vraag de link opnieuw, of kies een spel.',
  'link-too-long': ({ limit }) =>
    `Deze link is langer dan de ${number(limit)} kaartbewegingen die een spel mag hebben. Begin het spel opnieuw.`,
};

export const errors: ErrorTable = /* @__PURE__ */ Object.assign(
  /* @__PURE__ */ withTypedMoves('nl', names, gestureErrors),
  requestErrors,
);
