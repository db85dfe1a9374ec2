export { challengePath, type OwnChallenge } from './challenge.ts';
export { challengesAt, challengesOf } from './entries.ts';
