import { Printer } from 'lucide';
import type { VNode } from 'preact';
import type { GameId } from '../../games/list.ts';
import { catalogue } from '../../text/catalogue.ts';
import { rulePage } from '../../text/rule-pages/list.ts';
import { appText } from '../../text/web/app.ts';
import { printText } from '../../text/web/print.ts';
import { language, say } from '../app/preferences.ts';
import { address } from '../app/route.ts';
import { GameCard, GameFacts } from '../home/GameCard.tsx';
import { Icon } from '../ui/Icon.tsx';
import { Page } from '../ui/Page.tsx';
import { RuleSection } from './RuleSection.tsx';

export function Rules({ game }: { readonly game: GameId }): VNode {
  const text = say(appText);
  const { name } = say(catalogue[game]);
  const { needs, sections } = rulePage(game, language.value);
  return (
    <Page title={text.rulesFor(name)}>
      <p class="needs">
        <b>{text.needs}</b> {needs} <GameFacts game={game} />
      </p>
      {sections.map((section) => (
        <section key={section.title} class="card stack">
          <h2>{section.title}</h2>
          <RuleSection {...section} />
        </section>
      ))}
      <a class="button primary large" href={address.setup(game)}>
        {text.play(name)}
      </a>
      <div class="row">
        <a class="button" href={address.print('rules', game)}>
          <Icon icon={Printer} /> {say(printText).printRules}
        </a>
        <a class="button" href={address.print('blank', game)}>
          <Icon icon={Printer} /> {say(printText).printBlank}
        </a>
      </div>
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
