import type { VNode } from 'preact';
import { useEffect, useMemo } from 'preact/hooks';
import { Refused } from '../../games/refusal.ts';
import { explainWithPlace } from '../../text/refusals.ts';
import { storageText } from '../../text/web/storage.ts';
import { OnDemand } from '../app/OnDemand.tsx';
import { language, say } from '../app/preferences.ts';
import { changesElsewhere } from '../storage/games.ts';
import { Page } from '../ui/Page.tsx';
import { loadView } from '../views/list.ts';
import { LocalTable } from './LocalTable.tsx';
import { Session } from './session.ts';

export function GamePage({ id }: { readonly id: string }): VNode | null {
  const text = say(storageText);
  const session = useMemo(() => new Session(id), [id]);
  useEffect(() => session.refresh(), [changesElsewhere.value]);

  const game = session.game.value;
  if (game === 'loading') return null;
  if (game === 'missing') {
    return (
      <Page title={text.missing}>
        <p>{text.missingHelp}</p>
      </Page>
    );
  }
  const { match } = game;
  if (match instanceof Refused) {
    return (
      <Page title={text.unreadable}>
        <p>{explainWithPlace(match, language.value)}</p>
      </Page>
    );
  }
  return (
    <OnDemand load={() => loadView(match.record.game)}>
      {(view) => <LocalTable session={session} match={match} view={view} />}
    </OnDemand>
  );
}
