#!/usr/bin/env node
import { fileURLToPath } from 'node:url';
import { serveCommand } from './serve/command';

serveCommand({
  name: 'rumors-and-rails',
  host: '127.0.0.1',
  port: 5280,
  folder: fileURLToPath(new URL('../dist', import.meta.url)),
});
