import type { ComponentChildren, VNode } from 'preact';
import { CHARACTERS, type Character } from '../../bots/characters.ts';
import type { Seat } from '../../games/seats.ts';
import { characterText } from '../../text/characters.ts';
import { say } from '../app/preferences.ts';
import { Picture } from '../ui/Token.tsx';

export function Described(props: { readonly name: string; readonly children?: ComponentChildren }): VNode {
  return (
    <span>
      <b>{props.name}</b> <small>{props.children}</small>
    </span>
  );
}

/** The bots as choices, each with its face and a line on how it plays. */
export function characterChoices(seat: Seat): [Character, VNode][] {
  return CHARACTERS.map((character) => {
    const { name, plays } = say(characterText)[character];
    return [
      character,
      <>
        <Picture seat={seat} bot={character} />
        <Described name={name}>{plays}</Described>
      </>,
    ];
  });
}
