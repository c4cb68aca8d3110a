import { sum } from '../../games/dice.ts';
import type { Outcomes } from './outcomes.ts';
import { NEGLIGIBLE, worthOf, type Plan, type Turn, type Turns } from './turn.ts';

// The workspace has four numbers for each score: gain and risk when free to hold, then when made to throw.
const CELLS = 4;
const FORCED = 2;

/** The outcomes of a throw, laid out for the inner loops, with a workspace that all its turns share. */
interface Layout {
  /** How far ahead in the workspace each good throw lands. */
  readonly steps: Int32Array;
  readonly chances: Float64Array;
  readonly mostPoints: number;
  readonly bust: number;
  /** The chance of a bust for one who throws and then holds as soon as that is allowed. */
  readonly leastRisk: number;
  workspace: Float64Array;
}

/** A turn in which the player throws again or holds. */
class RollingTurn implements Turn {
  private readonly layout: Layout;
  private readonly size: number;
  /** Two numbers for each score: the worth of banking it, and the gain of throwing on to the first hold. */
  private readonly stops: Float64Array;
  /** Up to this loss, it is best to hold on this score and on every higher one. */
  private readonly ceilings: Float64Array;

  constructor(layout: Layout, size: number) {
    const length = size + layout.mostPoints + 1;
    this.layout = layout;
    this.size = size;
    this.stops = new Float64Array(2 * length).fill(1);
    for (let score = size; score < length; score++) this.stops[2 * score + 1] = 1 - layout.leastRisk;
    this.ceilings = new Float64Array(size + 1).fill(Infinity);
    if (layout.workspace.length < CELLS * length) layout.workspace = new Float64Array(CELLS * length);
  }

  setBanked(score: number, worth: number): void {
    const { stops, ceilings } = this;
    const { steps, chances, leastRisk } = this.layout;
    let gain = 0;
    for (let k = 0; k < steps.length; k++) gain += chances[k] * stops[2 * score + (steps[k] >> 1)];
    stops[2 * score] = worth;
    stops[2 * score + 1] = gain;
    ceilings[score] = Math.min(ceilings[score + 1], (worth - gain) / leastRisk);
  }

  banked(score: number): number {
    return score < this.size ? this.stops[2 * score] : 1;
  }

  plan(score: number, loss: number): Plan {
    const { ceilings, size } = this;
    if (score >= size)
      return { gain: 1 - this.layout.leastRisk, risk: this.layout.leastRisk, loss, slack: 1 };
    // Ceilings rise with the score, so halving finds where the holding starts.
    let top = score + 1;
    for (let high = size; top < high;) {
      const middle = (top + high) >> 1;
      if (ceilings[middle] < loss) top = middle + 1;
      else high = middle;
    }
    const slack = Math.min(ceilings[top] - loss, this.workBack(top, score, loss));
    const { workspace } = this.layout;
    const at = CELLS * score + FORCED;
    return { gain: workspace[at], risk: workspace[at + 1], loss, slack };
  }

  throws(score: number, loss: number): number[] {
    return [worthOf(this.plan(score, loss))];
  }

  fromEveryScore(loss: number): Float64Array {
    this.workBack(this.size, 0, loss);
    const { workspace } = this.layout;
    return new Float64Array(this.size).map(
      (_, score) => workspace[CELLS * score + FORCED] + workspace[CELLS * score + FORCED + 1] * loss,
    );
  }

  /** Fills the workspace down to `bottom`, holding from `top` up. Gives the margin of the closest choice. */
  private workBack(top: number, bottom: number, loss: number): number {
    const { stops } = this;
    const { steps, chances, mostPoints, bust, leastRisk, workspace } = this.layout;
    for (let score = top; score < top + mostPoints; score++) {
      const at = CELLS * score;
      workspace[at] = stops[2 * score];
      workspace[at + 1] = 0;
      workspace[at + FORCED] = stops[2 * score + 1];
      workspace[at + FORCED + 1] = leastRisk;
    }
    let closest = 1;
    for (let score = top - 1; score >= bottom; score--) {
      const at = CELLS * score;
      let gain = 0;
      let risk = bust;
      for (let k = 0; k < steps.length; k++) {
        const next = at + steps[k];
        const chance = chances[k];
        gain += chance * workspace[next];
        risk += chance * workspace[next + 1];
      }
      const banked = stops[2 * score];
      const margin = gain + risk * loss - banked;
      workspace[at] = margin > 0 ? gain : banked;
      workspace[at + 1] = margin > 0 ? risk : 0;
      workspace[at + FORCED] = gain;
      workspace[at + FORCED + 1] = risk;
      closest = Math.min(closest, Math.abs(margin));
    }
    return closest;
  }
}

function horizonOf({ good }: Outcomes): number {
  const reached = [1];
  while (reached[reached.length - 1] >= NEGLIGIBLE) {
    const needed = reached.length;
    reached.push(sum(good.map(({ points, chance }) => chance * reached[Math.max(0, needed - points)])));
  }
  return reached.length - 1;
}

export function rollingTurns(outcomes: Outcomes): Turns {
  const { good, bust, wipeout } = outcomes;
  const layout: Layout = {
    steps: Int32Array.from(good, ({ points, mustRoll }) => CELLS * points + (mustRoll ? FORCED : 0)),
    chances: Float64Array.from(good, ({ chance }) => chance),
    mostPoints: Math.max(...good.map(({ points }) => points)),
    bust,
    leastRisk: bust / (1 - sum(good.map(({ mustRoll, chance }) => (mustRoll ? chance : 0)))),
    workspace: new Float64Array(),
  };
  let horizon: number | undefined;
  return {
    create: (size) => new RollingTurn(layout, size),
    // Only a round that is played out needs it.
    get horizon() {
      return (horizon ??= horizonOf(outcomes));
    },
    wipeouts: wipeout / bust,
  };
}
