export interface Answer {
  readonly features: readonly string[];
  readonly yes: boolean;
}

const EPOCHS = 12;
const RATE = 0.25;
const DECAY = 0.002;
const SMALLEST_WEIGHT = 0.06;

/** Logistic regression by AdaGrad. */
export function fit(answers: readonly Answer[], random: () => number): Record<string, number> {
  const table = new Map<string, { weight: number; squares: number }>();
  const rows = answers.map(({ features, yes }) => ({
    yes,
    order: 0,
    cells: features.map((feature) => {
      const cell = table.get(feature) ?? { weight: 0, squares: 0.1 };
      table.set(feature, cell);
      return cell;
    }),
  }));
  for (let epoch = 0; epoch < EPOCHS; epoch++) {
    for (const row of rows) row.order = random();
    for (const { cells, yes } of rows.sort((a, b) => a.order - b.order)) {
      const sum = cells.reduce((total, cell) => total + cell.weight, 0);
      const error = 1 / (1 + Math.exp(-sum)) - Number(yes);
      for (const cell of cells) {
        const gradient = error + DECAY * cell.weight;
        cell.squares += gradient ** 2;
        cell.weight -= (RATE * gradient) / Math.sqrt(cell.squares);
      }
    }
  }
  return Object.fromEntries(
    [...table]
      .filter(([, { weight }]) => Math.abs(weight) >= SMALLEST_WEIGHT)
      .map(([feature, { weight }]) => [feature, Math.round(100 * weight) / 100]),
  );
}
