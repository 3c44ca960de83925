import './ui/kit/theme.css';
import './ui/kit/controls/controls.css';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { setAside, takeBack, takeUp } from './store/saves/rescue';
import { watchForUpdates } from './store/updates';
import { loadIcons } from './ui/kit/art/sprite';
import { withoutDoubleTaps } from './ui/kit/double-taps';
import { allowTranslation } from './ui/kit/translation';
import { App } from './ui/shell/App';
import { Safeguard } from './ui/shell/saves/Safeguard';

takeUp();
addEventListener('pagehide', setAside);
addEventListener('pageshow', ({ persisted }) => persisted && takeBack());
allowTranslation();
void watchForUpdates();
void loadIcons();
withoutDoubleTaps();

const root = document.getElementById('root');
if (root) {
  createRoot(root).render(
    <StrictMode>
      <Safeguard>
        <App />
      </Safeguard>
    </StrictMode>,
  );
}
