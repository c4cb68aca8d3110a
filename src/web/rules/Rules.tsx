import './rules.css';
import type { VNode } from 'preact';
import type { GameId } from '../../games/list.ts';
import { catalogue } from '../../text/catalogue.ts';
import { rulePage } from '../../text/rule-pages/list.ts';
import type { Example, Section } from '../../text/rule-pages/page.ts';
import { appText } from '../../text/web/app.ts';
import { language, say } from '../app/preferences.ts';
import { address } from '../app/route.ts';
import { GameCard, GameFacts } from '../home/GameCard.tsx';
import { DiceRow, onesAreBad, type Tone } from '../ui/Die.tsx';
import { Page } from '../ui/Page.tsx';

function Illustration({ throws, lit, caption }: Example): VNode {
  const toneOf = (face: number): Tone | undefined => (face === lit ? (onesAreBad(face) ?? 'lit') : undefined);
  return (
    <figure class="illustration">
      <div>
        {throws.map((dice, index) => (
          <DiceRow key={index} dice={dice} toneOf={toneOf} />
        ))}
      </div>
      <figcaption>{caption}</figcaption>
    </figure>
  );
}

function Figures({ rows: [heading, ...rows] }: { readonly rows: NonNullable<Section['table']> }): VNode {
  return (
    <table class="figures">
      <thead>
        <tr>
          {heading.map((cell) => (
            <th key={cell} scope="col">
              {cell}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map(([name, ...cells]) => (
          <tr key={name}>
            <th scope="row">{name}</th>
            {cells.map((cell, index) => (
              <td key={index}>{cell}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function Rules({ game }: { readonly game: GameId }): VNode {
  const text = say(appText);
  const { name } = say(catalogue[game]);
  const { needs, sections } = rulePage(game, language.value);
  return (
    <Page title={text.rulesFor(name)}>
      <p class="needs">
        <b>{text.needs}</b> {needs} <GameFacts game={game} />
      </p>
      {sections.map(({ title, text, examples, table }) => (
        <section key={title} class="card stack">
          <h2>{title}</h2>
          {text.map((paragraph) => (
            <p key={paragraph}>{paragraph}</p>
          ))}
          {examples?.map((example) => (
            <Illustration key={example.caption} {...example} />
          ))}
          {table && <Figures rows={table} />}
        </section>
      ))}
      <a class="button primary large" href={address.setup(game)}>
        {text.play(name)}
      </a>
      <section class="stack">
        <h2>{text.similar}</h2>
        <ul class="game-cards">
          {catalogue[game].similar.map((other) => (
            <GameCard key={other} game={other} href={address.rules(other)} />
          ))}
        </ul>
      </section>
    </Page>
  );
}
