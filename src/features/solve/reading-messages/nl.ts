import { cardName } from '../../../engine/cards.ts';
import type { Duplicate } from '../../../formats/board-text/report.ts';
import { excerpt, FORMATS } from '../../../ui/format.ts';
import { names } from '../../../ui/game-messages/nl.ts';
import { cardList, lineList, type ReadingTable } from '../reading.ts';

const { and, number, plural } = FORMATS.nl;

const CARD_HELP = 'Een kaart is een waarde en een soort, zoals 6H, 10♠ of QD.';

const onLines = (lines: readonly number[]): string =>
  `${lines.length === 1 ? 'regel' : 'regels'} ${and(lineList(lines))}`;

const repeated = ({ card, lines }: Duplicate): string =>
  `${cardName(card)} (${names.card(card)}) staat er ${lines.length} keer in (${onLines([...new Set(lines)])}).`;

export const reading: ReadingTable = {
  empty: () => 'Er valt niets te lezen: de tekst is leeg.',
  ambiguous: ({ readings }) =>
    readings.length > 1
      ? 'De tekst is op meer dan één manier te lezen. Kies de opstelling die je bedoelt.'
      : 'Deze opstelling volgt niet zeker uit de tekst. Kijk na of je deze bedoelt.',
  'not-text': () =>
    'Dit is geen gewoon tekstbestand. Sla de opstelling op als .txt of .csv, of plak de tekst.',
  'no-cards': () => `Er zijn geen kaarten gevonden in de kolommen. ${CARD_HELP}`,
  'too-long': ({ limit }) => `Dat is te lang voor één opstelling: de grens is ${number(limit)} tekens.`,
  'not-a-card': ({ line, text }) => `‘${excerpt(text)}’ op regel ${line} is geen kaart. ${CARD_HELP}`,
  'no-suits': ({ line, text }) =>
    `De kaarten hebben geen soort, zoals op regel ${line}: ‘${excerpt(text)}’. Zet ♣, ♦, ♥ of ♠ (of C, D, H of S) achter elke waarde.`,
  'bad-foundations': ({ line, text }) =>
    `Uit ‘${excerpt(text)}’ op regel ${line} blijkt niet wat er op de basisstapels ligt. Schrijf het zo: H-7 C-A D-0 S-2.`,
  'unclear-row': ({ line, text }) =>
    `Het is niet duidelijk in welke kolommen de kaarten van regel ${line} liggen: ‘${excerpt(text)}’. Zet elke kaart recht onder de vorige, of zet een streepje op elke lege plek.`,
  'unknown-label': ({ line, text }) =>
    `Uit het label ‘${excerpt(text)}’ op regel ${line} blijkt niet welke stapel het is. Gebruik de labels ‘Cellen:’, ‘Basisstapels:’ en ‘Kolom 1:’ tot en met ‘Kolom 8:’.`,
  'bare-numbers': ({ lines }) =>
    `Op ${onLines(lines)} staan alleen getallen, en het is niet duidelijk wat die betekenen. Haal ze weg, en schrijf een lege kolom als een dubbele punt.`,
  'ranks-from-zero': () =>
    'De waarden lijken bij 0 te beginnen: de hoogste is 12, en er zijn geen heren. Schrijf A of 1 voor een aas, tot en met K of 13 voor een heer.',
  'several-boards': ({ cards }) =>
    `Hier staan ${number(cards)} kaarten, en een spel heeft er 52. Geef één opstelling tegelijk.`,
  'wrong-cards': ({ missing, duplicates }) =>
    [
      ...duplicates.map(repeated),
      ...missing
        .slice(0, 1)
        .map((card) =>
          missing.length === 1
            ? `${cardName(card)} (${names.card(card)}) ontbreekt.`
            : `${cardList(missing)} ontbreken.`,
        ),
    ].join(' '),
  'column-count': ({ columns }) =>
    `Dit is een spel met ${columns === 7 ? 'zeven' : columns} kolommen, en de spellen hier hebben er acht.`,
  'unclear-layout': ({ lines }) =>
    `De kaarten staan op ${plural(lines, { one: '# regel', other: '# regels' })} en vormen geen acht kolommen die door spelen kunnen ontstaan. Zet elke kolom op een eigen regel.`,
  'too-many-in-cells': ({ line, cards, cells }) =>
    `De cellen op regel ${line} bevatten ${names.cards(cards)}, maar dit spel heeft ${names.cells(cells)}. Kies meer cellen.`,

  layout: ({ layout }) =>
    layout === 'columns'
      ? 'Elke regel is gelezen als een kolom, met de diepste kaart vooraan.'
      : 'Elke regel is gelezen als een rij over de kolommen heen.',
  list: ({ layout }) =>
    `De kaarten stonden in één lijst en zijn ${layout === 'rows' ? 'rij voor rij neergelegd, zoals bij het delen' : 'kolom voor kolom neergelegd'}.`,
  encoding: ({ encoding }) => `Het bestand is gelezen als ${encoding}.`,
  'skipped-lines': ({ lines }) => `Overgeslagen als titel of opmerking: ${onLines(lines)}.`,
  'suit-first': () => 'De soort is vóór de waarde gelezen.',
  'dutch-letters': () =>
    'De letters zijn op zijn Nederlands gelezen: B, V en H voor boer, vrouw en heer, K en R voor klaveren en ruiten.',
  'short-rows': () => 'In de rijen staan geen lege plekken, dus de korte rijen zijn van links af gevuld.',
  'uneven-columns': () =>
    'De regels hebben lege plekken, inspringingen of labels die niet bij kolommen passen.',
  unreachable: () =>
    'Deze opstelling kan in dit spel niet door spelen ontstaan. Kijk na waar elke kolom ophoudt.',
  'foundations-inferred': ({ tops }) =>
    `Er zijn geen basisstapels genoemd, dus de weggelaten kaarten zijn daar neergelegd, tot en met ${cardList(tops)}.`,
  'cells-inferred': ({ line }) => `De kaarten van regel ${line} zijn in de vrije cellen gelegd.`,
  'home-inferred': ({ line }) => `De bovenste kaarten van de basisstapels zijn van regel ${line} gelezen.`,
  'other-game': ({ game }) => `De tekst noemt ${names.games[game]}, maar er is een ander spel gekozen.`,
  'empty-columns-added': ({ count }) =>
    `De tekst heeft minder dan acht kolommen, dus ${count === 1 ? 'de laatste is' : `de laatste ${count} zijn`} leeg.`,
  'game-inferred': ({ game }) => `De opstelling lijkt op ${names.games[game]}, dus die regels gelden.`,
  'cell-count': ({ shown, used }) =>
    `De tekst toont ${names.cells(shown)}, en het spel heeft ${names.cells(used)}.`,
  'upside-down': ({ deal }) =>
    `Dit is ${names.deal(deal)} ondersteboven. De diepste kaart van een kolom hoort vooraan.`,
};
