export const task: Messages['task'] = {
  noConnection: 'De server is niet bereikbaar. Je zetten blijven staan, en deze pagina blijft het proberen.',
};
