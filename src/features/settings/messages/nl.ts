export const settings: Messages['settings'] = {
  title: 'Instellingen',
  description:
    'Automatisch wegspelen, zetten met één tik, vier kleuren, een linkshandige indeling, het thema en de klok.',
  intro:
    'Ze worden bewaard in een cookie in deze browser. Aan wat een spellink laat zien, veranderen ze niets.',
  save: 'Opslaan',
  saved: 'Je instellingen zijn opgeslagen.',
  backToGame: 'Terug naar het spel',
  needsScript: 'Werkt alleen met JavaScript.',
  preferences: {
    autoplay: {
      title: 'Automatisch wegspelen',
      help: 'Veilige kaarten zijn kaarten die geen andere kaart nog nodig heeft. Volledig speelt ook de kaarten weg die je kunt missen; die tellen als zet. Geen van beide kan je de winst kosten.',
      choices: { safe: 'Veilige kaarten', full: 'Volledig', off: 'Uit' },
    },
    tap: {
      title: 'Een tik op een kaart',
      help: 'Speel je met één tik, sleep een kaart dan of houd hem vast om zelf de plek te kiezen.',
      choices: { select: 'Pakt hem op', move: 'Speelt de beste zet' },
    },
    deck: {
      title: 'Kaarten',
      help: 'Met vier kleuren houd je de soorten makkelijker uit elkaar, en rood en zwart blijven herkenbaar.',
      choices: { two: 'Twee kleuren', four: 'Vier kleuren' },
    },
    print: {
      title: 'Opdruk',
      help: 'Met grote opdruk krijgt elke kaart een grote, vette waarde en soort.',
      choices: { usual: 'Gewoon', large: 'Groot' },
    },
    hand: {
      title: 'Indeling',
      help: 'Linkshandig verwisselt de cellen en de basisstapels, en spiegelt de knoppen.',
      choices: { right: 'Rechtshandig', left: 'Linkshandig' },
    },
    cells: {
      title: 'Cellen en basisstapels',
      help: 'Op een rechtop gehouden telefoon of tablet zijn ze onderaan dichter bij je duim.',
      choices: { top: 'Bovenaan', bottom: 'Onderaan' },
    },
    theme: {
      title: 'Thema',
      help: 'Automatisch volgt je apparaat.',
      choices: { auto: 'Automatisch', light: 'Licht', dark: 'Donker' },
    },
    clock: {
      title: 'Klok',
      help: 'Hij start bij je eerste zet, en wacht als je even weg bent.',
      choices: { off: 'Uit', on: 'Aan' },
    },
    sound: {
      title: 'Geluid',
      help: 'Een zachte tik bij een zet, een toon bij een weggespeelde kaart en een akkoord als je wint.',
      choices: { off: 'Uit', on: 'Aan' },
    },
    par: {
      title: 'Par en niveau',
      help: 'De kortste oplossing die we kennen en hoe moeilijk het spel is, boven de tafel.',
      choices: { on: 'Tonen', off: 'Verbergen' },
    },
    shortcuts: {
      title: 'Letter- en cijfertoetsen',
      help: 'Zet ze uit als ze een schermlezer of spraakinvoer in de weg zitten. De pijltjes en Enter werken altijd.',
      choices: { on: 'Aan', off: 'Uit' },
    },
    verdict: {
      title: 'Kan ik nog winnen?',
      help: 'Toont na elke zet het antwoord van de oplosser. Je wint dan ‘met hulp’.',
      choices: { off: 'Als ik het vraag', on: 'Altijd' },
    },
    strict: {
      title: 'Streng spelen',
      help: 'Verbergt het terugnemen en de oplosser tijdens het spelen, zodat een misklik geen zuivere overwinning bederft.',
      choices: { off: 'Uit', on: 'Aan' },
    },
    level: {
      title: 'Nieuwe spellen',
      help: 'Hoe moeilijk een nieuw spel gewoon FreeCell is. Ze zijn allemaal te winnen.',
      choices: { any: 'Alles', easy: 'Makkelijk', medium: 'Gemiddeld', hard: 'Moeilijk', expert: 'Meester' },
    },
  },
};
