import * as v from 'valibot';
import type { Dice } from './dice.ts';
import { Refused, type Refusal } from './refusal.ts';
import type { Seat } from './seats.ts';

// The messages on these schemas hold no words, only what is allowed, so both languages can use them.

export function wholeNumber(min: number, max: number): v.GenericSchema<number> {
  return v.custom<number>(
    (value) => typeof value === 'number' && Number.isInteger(value) && value >= min && value <= max,
    `${min}–${max}`,
  );
}

export function oneOf<const Value extends string>(values: readonly Value[]): v.GenericSchema<Value> {
  return v.picklist(values, values.join(', '));
}

export const seat: v.GenericSchema<Seat> = v.pipe(v.number(), v.integer());
export const face = wholeNumber(1, 6);
export const dice: v.GenericSchema<Dice> = v.array(face);

export interface Roll {
  readonly type: 'roll';
  readonly seat: Seat;
  readonly dice: Dice;
}

export const roll = v.strictObject({ type: v.literal('roll'), seat, dice });

const QUOTE_LENGTH = 40;

export function shorten(text: string): string {
  return text.length > QUOTE_LENGTH ? `${text.slice(0, QUOTE_LENGTH)}…` : text;
}

/** A short form of any value, to show in a refusal. */
export function quote(value: unknown): string {
  if (Array.isArray(value)) return '[…]';
  if (typeof value === 'object' && value !== null) return '{…}';
  return shorten(typeof value === 'string' ? `"${value}"` : String(value));
}

function refusalFor(issue: v.BaseIssue<unknown>, parent?: string): Refusal {
  const field = [parent, v.getDotPath(issue)?.slice(0, QUOTE_LENGTH)].filter(Boolean).join('.');
  if (issue.expected === 'never') return { code: 'unexpected-field', field };
  if (issue.input === undefined) return { code: 'missing-field', field };
  const value = quote(issue.input);
  if (issue.type === 'custom') return { code: 'out-of-range', field, value, range: issue.message };
  if (issue.type === 'picklist') return { code: 'not-one-of', field, value, allowed: issue.message };
  return { code: 'bad-value', field, value };
}

/** Parses `input` or throws its first fault. `field` names the input in the refusal. */
export function check<T>(schema: v.GenericSchema<unknown, T>, input: unknown, field?: string): T {
  const result = v.safeParse(schema, input, { abortEarly: true });
  if (!result.success) throw new Refused(refusalFor(result.issues[0], field));
  return result.output;
}

export function isPlainObject(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}
