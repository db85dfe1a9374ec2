export const task = {
  noConnection: 'The server cannot be reached. Your moves are kept, and this page keeps trying.',
};

declare global {
  interface Messages {
    readonly task: typeof task;
  }
}
