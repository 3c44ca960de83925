import './ui/theme.css';
import './ui/controls/controls.css';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { App } from './ui/App';
import { Safeguard } from './ui/saves/Safeguard';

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
