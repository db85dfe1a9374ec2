import { names } from '../../../ui/game-messages/nl.ts';
import { reading } from '../reading-messages/nl.ts';
import { solutions } from '../solution-messages/nl.ts';

export const solve: Messages['solve'] = {
  description:
    'Plak een bord uit een ander programma, of typ er een over van echte kaarten. Kijk of het te winnen is, bekijk de oplossing of speel het hier.',
  automatic: 'Automatisch',
  tooLarge: (kilobytes) =>
    `Dat is meer dan de ${kilobytes} kB die je in één keer kunt sturen. Een bord is een korte tekst, geen foto. In de vakken staat wat is aangekomen; met de terugknop van je browser krijg je alles terug wat je typte.`,
  board: {
    title: 'Een bord',
    label: 'De kaarten',
    help: 'Eén kolom per regel, met de diepste kaart voorop, of rij voor rij zoals op tafel. Schrijf 6H, 10♠ of hartenvrouw. Is het spel al bezig, voeg dan een regel toe als ‘Vrije cellen: 9H 8S’. Schrijf - voor een lege cel, en een regel met alleen : voor een lege kolom.',
    file: 'Of een tekstbestand, in plaats van het vak',
    solve: 'Los het op',
    read: 'Alleen tonen',
    play: 'Speel het',
    notation: 'De oplossing, in standaard\u00adnotatie',
    howRead: 'Zo is het gelezen',
    recognised: (deal) => `Dit zijn de kaarten van ${names.deal(deal)}.`,
    notRecognised: 'Geen van de eerste miljoen spellen begint zo, dus dit bord krijgt een eigen link.',
    which: 'Welk van deze borden is het jouwe?',
    whichHelp:
      'De tekst past bij meer dan één spel, en zegt niet welk het is. Kies er een, dan lossen we dat op.',
    thisOne: 'Dit bord',
    displaced: 'Het bestand kwam in de plaats van wat je had getypt:',
  },
  solution: {
    title: 'Een oplossing bekijken',
    label: 'De zetten',
    help: 'Standaardnotatie zegt waarvandaan en waarheen: kolommen 1 tot en met 8, cellen a tot en met d, en h voor de basisstapels. Je kunt ook de zetten plakken zoals fc-solve ze geeft.',
    dealOrBoard: 'Spelnummer, of leeg voor je eigen bord',
    watch: 'Bekijk de zetten',
    watchLegal: 'Bekijk de zetten zover ze kloppen',
  },
  reading,
  solutions,
};
