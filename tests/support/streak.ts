/**
 * The rule as the manual words it, with no stretches. `letters` are games in the order in which they began: `w` a clean
 * win, `h` a helped one, `g` given up and `u` unfinished.
 */
export function streaksByRule(letters: string) {
  const count = (text: string) => {
    const [present = '', ...later] = text.split('g').at(-1)!.split('u');
    return [present.length, later.join('').length, Math.max(...text.split(/[gu]/).map((run) => run.length))];
  };
  const [streak, waiting, bestStreak] = count(letters);
  const [cleanStreak, , bestCleanStreak] = count(letters.replaceAll('h', 'g'));
  return { streak, waiting, bestStreak, cleanStreak, bestCleanStreak };
}
