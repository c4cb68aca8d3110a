/** An index into the record's players, from 0, in the order of play. */
export type Seat = number;

export function nextSeat(seat: Seat, playerCount: number): Seat {
  return (seat + 1) % playerCount;
}

/** Every seat once, clockwise from `first`. */
export function seatsFrom(first: Seat, playerCount: number): Seat[] {
  return Array.from({ length: playerCount }, (_, offset) => (first + offset) % playerCount);
}

/** Those of `seats` who share the highest score, in the order given. */
export function leaders(scores: readonly number[], seats: readonly Seat[] = [...scores.keys()]): Seat[] {
  const top = Math.max(...seats.map((seat) => scores[seat]));
  return seats.filter((seat) => scores[seat] === top);
}

export function forEverySeat<T>(playerCount: number, value: T): T[] {
  return Array.from({ length: playerCount }, () => value);
}
