import type { Review } from '../../coach/review.ts';
import type { Seat } from '../../games/seats.ts';
import type { Match } from '../../match/match.ts';

/** What every part of the review page is given. */
export interface SectionProps {
  readonly match: Match;
  readonly review: Review;
  /** The players in view: all of a small table, or the chosen one of a large. */
  readonly seats: readonly Seat[];
}
