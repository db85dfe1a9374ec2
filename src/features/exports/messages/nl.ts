import { FORMATS } from '../../../ui/format.ts';

const { number, plural } = FORMATS.nl;

export const exported: Messages['exported'] = {
  lacks:
    'Bij het exporteren waren sommige zetten nog niet opgeslagen. Exporteer later opnieuw om alles te krijgen.',
  load: {
    title: 'Een export laden',
    label: 'Een JSON-export, van deze site of net zo een',
    button: 'Partijen laden',
    help: (games, megabytes) =>
      `Elke partij wordt nagespeeld voor ze meetelt, en geen enkele komt er twee keer in. Hoogstens ${number(games)} partijen en ${megabytes} MB.`,
    done: (added, known) =>
      `${plural(added, { one: '# partij', other: '# partijen' })} geladen.${known > 0 ? ` Je had er al ${number(known)}.` : ''}`,
    'not-json':
      'Er is niets geladen: dit bestand is geen JSON in UTF-8, of het is afgebroken. Kies de JSON-export, niet de CSV.',
    'too-complex': 'Er is niets geladen: dit bestand lezen kost veel meer geheugen dan bij een export.',
    'no-games': 'Er is niets geladen: dit bestand heeft geen partijen onder ‘games’.',
    puzzlesDone: (count) => `Opgeloste puzzels toegevoegd: ${number(count)}.`,
    badPuzzles: (limit) =>
      `Er is niets geladen: ‘puzzles’ moet een lijst van hoogstens ${number(limit)} puzzels zijn, elk met een naam onder ‘puzzle’ en een tijdstip onder ‘solved’.`,
    badMistakes: (limit) =>
      `Er is niets geladen: ‘mistakes’ moet een lijst van hoogstens ${number(limit)} fouten zijn, elk zoals een export ze schrijft.`,
    tooMany: (limit) => `Er is niets geladen: een bestand mag hoogstens ${number(limit)} partijen bevatten.`,
    tooLarge: (megabytes) => `Er is niets geladen: een bestand mag hoogstens ${megabytes} MB zijn.`,
    inGame: (game, field, fault) =>
      `Er is niets geladen. Partij ${number(game)} in het bestand: ‘${field}’ ${fault}.`,
    faults: {
      missing: 'ontbreekt',
      invalid: 'heeft een waarde die niet in een export kan staan',
      future: 'ligt in de toekomst',
      illegal: 'bevat een zet die niet kan',
      contradicts: 'klopt niet met de link of de uitslag van de partij',
    },
  },
};
