export { challengePath, type ChallengesAt, type OwnChallenge } from './challenge.ts';
export { challengesAt, challengesOf } from './requests.ts';
