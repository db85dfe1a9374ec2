import { HOME } from '../../../engine/piles.ts';
import { names } from '../../../ui/game-messages/nl.ts';

export const task: Messages['task'] = {
  hints: {
    move: (card, to) =>
      to === HOME ? `Leg ${card} op de basisstapel.` : `Verplaats ${card} naar ${names.pile(to)}.`,
    unwinnable: 'Vanaf hier kun je niet meer winnen. Neem een paar zetten terug en vraag het nog eens.',
    unknown: 'De oplosser vond vanaf hier geen winst. Neem een paar zetten terug en vraag het nog eens.',
    strayed: 'Hints volgen één weg naar het doel, en dit is een andere. Begin opnieuw om die te zien.',
  },
};

export const learn: Messages['learn'] = {
  title: 'Je eerste spel',
  description:
    'Leer FreeCell door het te spelen: acht zetten met uitleg, en daarna win je zelf. Het duurt een minuut of vijf.',
  step: (number, count) => `${number} van ${count}`,
  says: {
    build: [
      'Een kaart past op een kaart van de andere kleur die één hoger is.',
      'Kies {6H} en daarna {7S} om hem erop te leggen.',
    ],
    cell: [
      'Je wint als alle kaarten thuis zijn, de azen eerst. Maar heer {KD} ligt op een aas.',
      'Parkeer hem in een cel: een van de vakken a tot en met d.',
    ],
    home: [
      'Thuis, dat zijn de vier basisstapels met een symbool. Elk loopt op van aas tot heer.',
      'Leg {AS} op de basisstapel.',
    ],
    run: [
      '{2S} ging vanzelf mee, want die heb je niet meer nodig. Kaarten die op elkaar passen gaan samen, als reeks.',
      'Leg {TC} op boer {JD}.',
    ],
    dig: [
      'Op {AH} liggen twee kaarten, en geen van beide past op een andere kolom.',
      'Parkeer {4C} in een cel.',
    ],
    digOn: ['In een cel past maar één kaart.', 'Parkeer vrouw {QS} in een andere.'],
    tryLong: ['De reeks {8D} {7S} {6H} past op {9C}.', 'Probeer het: kies {8D} en daarna {9C}.'],
    makeRoom: [
      'Te lang! Een reeks gaat eigenlijk kaart voor kaart via de cellen: met één vrije cel lukken er twee.',
      'Maak er nog een vrij: leg {4C} op {5D}.',
    ],
    carryLong: ['Met twee vrije cellen verplaats je drie kaarten: altijd één meer.', 'Leg nu {8D} op {9C}.'],
    own: [
      'De rest doe je zelf, en Hint wijst een zet aan wanneer je wilt.',
      'Maak de laagste kaarten vrij, tot alles thuis is.',
    ],
    emptyColumn: [
      'In een lege kolom mag elke kaart. Zolang hij leeg is, kun je dubbel zoveel op een kaart leggen.',
      'Blijf de laagste kaarten vrijmaken.',
    ],
    cellsFull: [
      'Met volle cellen verplaats je maar één kaart tegelijk.',
      'Zoek een plek voor een geparkeerde kaart, of druk op Hint.',
    ],
    strayed: [
      'Dat mag, maar de les vraagt om een andere zet.',
      'Ga terug naar de les, of speel door met hulp van Hint.',
    ],
    stuck: [
      'Geen kaart kan nog ergens heen. Dat overkomt iedereen.',
      'Neem een paar zetten terug en probeer iets anders.',
    ],
    won: ['Alle kaarten zijn thuis.', 'Nu kun je FreeCell spelen.'],
  },
  back: 'Terug naar de les',
  afterwards:
    'Echte spellen vragen meer denkwerk, maar ze zijn bijna allemaal te winnen, en terugnemen mag altijd.',
  realDeal: 'Speel een makkelijk spel',
};
