import './strategy-list.css';
import { ClipboardList, Pencil, Play, Plus } from 'lucide';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { recipeName } from '../../../bots/recipe.ts';
import { startMatch } from '../../../match/match.ts';
import { strategyText } from '../../../text/lab/strategy.ts';
import { say } from '../../app/preferences.ts';
import { startGame } from '../../setup/start.ts';
import { Dialog } from '../../ui/Dialog.tsx';
import { Icon, IconButton } from '../../ui/Icon.tsx';
import { Pasted } from '../Pasted.tsx';
import { writeSettings } from '../settings.ts';
import { ShareDialog } from '../ShareDialog.tsx';
import { linkWith, type Addressed } from '../use-settings.ts';
import { MOST_STRATEGIES, RULES, strategiesIn, strategyList, type Strategy } from './strategies.ts';
import { StrategyDialog } from './StrategyDialog.tsx';

interface Listed {
  readonly strategies: readonly Strategy[];
}

interface LinksProps extends Listed {
  readonly onAdd: (found: readonly Strategy[]) => void;
  readonly onClose: () => void;
}

function LinksDialog({ strategies, onAdd, onClose }: LinksProps): VNode {
  const text = say(strategyText);
  const [pasted, setPasted] = useState('');
  const { found, unread } = strategiesIn(pasted, strategies);
  const fitting = found.slice(0, MOST_STRATEGIES - strategies.length);
  return (
    <Dialog title={text.fetch} onClose={onClose}>
      <Pasted
        label={text.links}
        value={pasted}
        error={unread > 0 && text.unread(unread)}
        onInput={setPasted}
      />
      {fitting.length < found.length && <p class="warning">{text.full(MOST_STRATEGIES)}</p>}
      <button
        type="button"
        class="button primary"
        disabled={fitting.length === 0}
        onClick={() => onAdd(fitting)}
      >
        {text.found(fitting.length)}
      </button>
    </Dialog>
  );
}

/** The tournament's strategies, to make, change, collect, share and play against. */
export function StrategyList(props: Addressed<Listed>): VNode {
  const text = say(strategyText);
  const { strategies } = props.values;
  // The open dialog: a place in the list to edit (one past its end for a new one), links, or a strategy to share.
  const [open, setOpen] = useState<number | 'links' | Strategy | null>(null);
  const close = (): void => setOpen(null);
  const keep = (changed: readonly Strategy[]): void => {
    props.change({ strategies: changed });
    close();
  };
  const play = ({ name, recipe }: Strategy): void => {
    // A game takes the place of the page that starts it, and Back must still lead to the strategies.
    history.replaceState(history.state, '', props.link);
    history.pushState(null, '', props.link);
    const players = [{ name: text.you }, { name, bot: recipeName(recipe) }];
    void startGame(startMatch({ game: 'pig', players }).record);
  };
  const isFull = strategies.length >= MOST_STRATEGIES;
  return (
    <>
      <ul class="strategy-list">
        {strategies.map((strategy, index) => (
          <li key={index}>
            <p>
              <bdi>{strategy.name}</bdi> <small class="help">{text.describe(strategy.recipe)}</small>
            </p>
            <IconButton icon={Pencil} label={text.open(strategy.name)} onClick={() => setOpen(index)} />
            <IconButton icon={Play} label={text.play(strategy.name)} onClick={() => play(strategy)} />
          </li>
        ))}
      </ul>
      {isFull && <p class="help">{text.full(MOST_STRATEGIES)}</p>}
      <div class="row">
        <button type="button" class="button" disabled={isFull} onClick={() => setOpen(strategies.length)}>
          <Icon icon={Plus} /> {text.add}
        </button>
        <button type="button" class="button" disabled={isFull} onClick={() => setOpen('links')}>
          <Icon icon={ClipboardList} /> {text.fetch}
        </button>
      </div>
      {open === 'links' ? (
        <LinksDialog
          strategies={strategies}
          onAdd={(found) => keep([...strategies, ...found])}
          onClose={close}
        />
      ) : typeof open === 'number' ? (
        <StrategyDialog
          strategy={
            strategies.at(open) ?? {
              name: `${text.strategy} ${open + 1}`,
              recipe: { holdAt: RULES.holdAt.usual },
            }
          }
          isNew={open === strategies.length}
          onSave={(saved, andShare) => {
            keep(strategies.toSpliced(open, 1, saved));
            if (andShare) setOpen(saved);
          }}
          onRemove={
            open < strategies.length && strategies.length > 1
              ? () => keep(strategies.toSpliced(open, 1))
              : undefined
          }
          onClose={close}
        />
      ) : (
        open && (
          <ShareDialog
            title={text.shareOf(open.name)}
            link={linkWith(writeSettings<Listed>({ strategies: strategyList([]) }, { strategies: [open] }))}
            onClose={close}
          />
        )
      )}
    </>
  );
}
