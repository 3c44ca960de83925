import './ui/theme.css';
import './ui/controls/controls.css';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { setAside, takeBack, takeUp } from './store/saves/rescue';
import { watchForUpdates } from './store/updates';
import { App } from './ui/App';
import { loadIcons } from './ui/art/sprite';
import { withoutDoubleTaps } from './ui/double-taps';
import { Safeguard } from './ui/saves/Safeguard';
import { allowTranslation } from './ui/translation';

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
