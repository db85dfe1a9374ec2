import type { ErrorWords } from '../explain.ts';
import { namesFrom, type NameWords } from '../names.ts';

export const nameWords: NameWords = {
  locale: 'nl',
  ranks: 'aas twee drie vier vijf zes zeven acht negen tien boer vrouw heer'.split(' '),
  suits: ['klaveren', 'ruiten', 'harten', 'schoppen'],
  card: '{suit}{rank}',
  column: 'kolom {pile}',
  cell: 'cel {pile}',
  home: 'basisstapels',
  homeAfterTo: 'de basisstapels',
  destination: '{pile}',
  games: { freecell: 'FreeCell', bakers: 'Baker’s Game', 'eight-off': 'Eight Off' },
  deal: 'spel {deal}',
  negativeDeal: 'spel {deal}',
  noCells: 'geen cellen',
  cells: { one: '# cel', other: '# cellen' },
  cards: { one: '# kaart', other: '# kaarten' },
  moves: { one: '# zet', other: '# zetten' },
  empty: 'leeg',
  pastedBoard: 'je eigen bord',
};

export const names = namesFrom(nameWords);

const sentences: ErrorWords = {
  'already-home': '{card} ligt op een basisstapel, en daar komt niets van terug.',
  buried: '{card} ligt vast: de kaarten erop vormen geen reeks.',
  'same-pile': '{card} ligt daar al.',
  'kings-only': '{card} mag daar niet heen: in een lege kolom mag alleen een heer.',
  'no-such-cell': 'Dit spel heeft geen {pile}.',
  'cell-full': 'In {pile} ligt {holder} al.',
  'one-card-only': 'Op {card} liggen nog kaarten, en in een cel past er maar één.',
  'one-card-only-home': 'Op {card} liggen nog kaarten, en naar een basisstapel gaan ze één voor één.',
  'not-next-home': '{card} kan nog niet naar de basisstapel: eerst {next}.',
  'does-not-fit': '{card} past niet op {onto}. Bouw telkens één lager, om en om rood en zwart.',
  'does-not-fit-suit': '{card} past niet op {onto}. Bouw telkens één lager, in dezelfde soort.',
  'run-too-long': 'Die reeks telt {count}, en je kunt er maar {limit} naar een kolom verplaatsen.',
  'run-too-long-empty': 'Die reeks telt {count}, en je kunt er maar {limit} naar een lege kolom verplaatsen.',
  'no-move': '{card} kan nergens heen.',
  'none-safe': 'Er kan nu geen kaart veilig naar de basisstapels.',
  'game-won': 'Het spel is al gewonnen.',
  'game-too-long':
    'Een spel mag {limit} kaartbewegingen hebben, en dit zijn er meer. Neem zetten terug of begin opnieuw.',
  'empty-pile': '{pile} is leeg.',
  'too-few-cards': 'In {pile} liggen geen {count}.',
  'from-home': 'Van een basisstapel komt niets terug.',
  'not-notation':
    'Een zet is vanwaar en waarheen, zoals 3a of 7h: kolom 1 tot en met 8, de letter van een cel, of h voor de basisstapels.',
  'bad-written-move': 'Zet {number}, ‘{text}’, klopt niet. {reason}',
  'no-written-moves': 'Typ eerst een paar zetten, zoals 3a 32 7b.',
  'not-a-win': 'Na {moves} is het spel niet gewonnen, al is er niets ongeldigs bij.',
  'no-card': 'Kies eerst een kaart, en dan waar die heen moet.',
  'no-destination': 'Kies waar de kaart heen moet.',
  'no-action': 'Er is geen zet verstuurd. Kies een kaart, en dan waar die heen moet.',
  'burst-too-long': 'Je kunt hoogstens {limit} zetten tegelijk sturen. Stuur ze in delen.',
  'bad-card': '‘{text}’ is geen kaart. Een kaart is een waarde en een soort, zoals 6H of TS.',
  'bad-pile':
    '‘{text}’ is geen stapel. Gebruik 1 tot en met 8, de letter van een cel, of h voor de basisstapels.',
  'bad-control': 'Het bord heeft geen knop ‘{text}’.',
  'too-many-fields': 'Een formulier mag hoogstens {limit} velden hebben.',
  'body-too-large':
    'Dat is meer dan de {kilobytes} kB die je in één keer kunt versturen. Stuur het in kleinere delen.',
  'not-a-form': 'Het verzoek was geen leesbaar formulier. Probeer het opnieuw vanaf deze pagina.',
  'bad-deal':
    '‘{text}’ is geen spelnummer. De nummers lopen van 1 tot en met {lastDeal}, en dan zijn er nog -1 en -2.',
  'bad-game': '‘{text}’ is geen variant die je hier kunt spelen. Kies freecell, bakers of eight-off.',
  'bad-cells': '{game} speel je met {min} tot {max} cellen, niet met ‘{text}’.',
  'bad-cells-fixed': '{game} speel je met {max} cellen, niet met ‘{text}’.',
  'bad-board': 'Het bord in deze link is beschadigd of afgekapt. Vraag de link opnieuw, of kies een spel.',
  'link-too-long':
    'Deze link is langer dan de {limit} kaartbewegingen die een spel mag hebben. Begin het spel opnieuw.',
};

export const errors = { names, sentences };
