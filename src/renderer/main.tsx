import './styles/tokens.css';
import './styles/base.css';
import './styles/controls.css';
import { createRoot } from 'react-dom/client';
import { App } from './shell/App';
import { followPreferences } from './state/preferences';

followPreferences();
const root = document.getElementById('root');
if (root) createRoot(root).render(<App />);
