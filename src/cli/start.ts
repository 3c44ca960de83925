import { buildIfStale } from './serve/build';
import { serveCommand } from './serve/command';

// Browsers keep games by host name and port, so this address must never change.
serveCommand({ name: 'npm start --', host: 'localhost', port: 5173, folder: 'dist', prepare: () => buildIfStale('.') });
