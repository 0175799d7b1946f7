/** The first of the choices that score highest, unless there are none. */
export function best<T>(choices: readonly T[], score: (choice: T) => number): T | undefined {
  let winner = choices[0];
  let top = -Infinity;
  for (const choice of choices) {
    const value = score(choice);
    if (value <= top) continue;
    winner = choice;
    top = value;
  }
  return winner;
}
