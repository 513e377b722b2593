// Bounds the work of following one container's scripts, which can double their own data at every line.

const MAX_STEPS = 50_000;
const CHARACTERS_PER_STEP = { read: 1000, parsed: 50 };

export class OverBudget extends Error {
  constructor() {
    super(`its script takes over ${MAX_STEPS.toLocaleString("en")} steps to follow`);
  }
}

/** A step is a statement, a word or an object. Throws `OverBudget` once they are spent. */
export class Budget {
  private left = MAX_STEPS;

  spend(steps: number): void {
    this.left -= steps;
    if (this.left < 0) throw new OverBudget();
  }

  /** Gives the text back, having paid for its length. */
  pay<Text extends string | undefined>(text: Text, use: keyof typeof CHARACTERS_PER_STEP = "read"): Text {
    this.spend((text?.length ?? 0) / CHARACTERS_PER_STEP[use]);
    return text;
  }
}
