const TOLERANCE = 1e-12;

/** The textbook solver of Pig: every state in one flat array, swept in place until nothing moves. */
export function valueIteration(target: number): number {
  const chances = new Float64Array(target ** 3);
  for (let moved = 1; moved > TOLERANCE;) {
    moved = 0;
    for (let mine = target - 1; mine >= 0; mine--) {
      for (let theirs = target - 1; theirs >= 0; theirs--) {
        const row = (mine * target + theirs) * target;
        for (let total = target - 1 - mine; total >= 0; total--) {
          let roll = 1 - chances[(theirs * target + mine) * target];
          for (let face = 2; face <= 6; face++) {
            roll += mine + total + face >= target ? 1 : chances[row + total + face];
          }
          const hold = total > 0 ? 1 - chances[(theirs * target + mine + total) * target] : 0;
          const chance = Math.max(roll / 6, hold);
          moved = Math.max(moved, Math.abs(chance - chances[row + total]));
          chances[row + total] = chance;
        }
      }
    }
  }
  return chances[0];
}
