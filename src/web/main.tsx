import './styles/theme.css';
import './styles/base.css';
import './styles/controls.css';
import { render } from 'preact';
import { App } from './app/App.tsx';
import { guardAgainstDoubleTaps } from './app/double-tap.ts';
import { listenForShortcuts } from './app/shortcuts.ts';

listenForShortcuts();
guardAgainstDoubleTaps();
render(<App />, document.getElementById('app') as HTMLElement);
