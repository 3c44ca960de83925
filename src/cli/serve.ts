#!/usr/bin/env node
import { createServer } from 'node:http';
import { networkInterfaces } from 'node:os';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import sirv from 'sirv';
import { version } from '../../package.json';

const DEFAULTS = { port: '5280', host: '127.0.0.1' };
const USAGE = `Usage: rumors-and-rails [--port NUMBER] [--host ADDRESS]

Serves the game and prints its address. Ctrl+C stops it.

  --port NUMBER    ${DEFAULTS.port} unless given; 0 takes any free port
  --host ADDRESS   ${DEFAULTS.host} unless given; 0.0.0.0 lets a tablet on your network in
  --help           Print this
  --version        Print the version

The browser keeps saved games by address, so use the same one each time.`;

function fail(message: string, code: number): never {
  console.error(`rumors-and-rails: ${message}`);
  process.exit(code);
}

const misuse = (message: string) => fail(`${message}\n\n${USAGE}`, 2);

function readOptions() {
  try {
    return parseArgs({
      options: {
        port: { type: 'string', short: 'p', default: DEFAULTS.port },
        host: { type: 'string', default: DEFAULTS.host },
        help: { type: 'boolean', short: 'h' },
        version: { type: 'boolean', short: 'v' },
      },
    }).values;
  } catch (error) {
    return misuse(error instanceof Error ? error.message : String(error));
  }
}

function whyNot({ code, message }: NodeJS.ErrnoException, host: string, port: string): string {
  if (code === 'EADDRINUSE') return `Port ${port} is already in use. Stop what uses it, or pick another with --port.`;
  if (code === 'EACCES') return `You are not allowed to use port ${port}. Pick one above 1023 with --port.`;
  return `Cannot listen on "${host}": is it an address of this computer? (${message})`;
}

/** The names by which a browser reaches a server that listens on `host`. */
function namesOf(host: string): string[] {
  if (host !== '0.0.0.0' && host !== '::') return [host.includes(':') ? `[${host}]` : host];
  return Object.values(networkInterfaces())
    .flatMap((addresses) => addresses ?? [])
    .flatMap(({ family, address }) => (family === 'IPv4' ? address : []));
}

function serve(host: string, port: string) {
  if (!/^\d+$/.test(port) || Number(port) > 65535) misuse(`The port must be a number from 0 to 65535, not "${port}".`);
  if (host.trim() === '') misuse('The host must not be empty.');
  const files = sirv(fileURLToPath(new URL('../dist', import.meta.url)), {
    etag: true,
    setHeaders: (response, path) =>
      response.setHeader('Cache-Control', path.startsWith('/assets/') ? 'max-age=31536000, immutable' : 'no-cache'),
  });
  const server = createServer(files);
  server.on('error', (error) => fail(whyNot(error, host, port), 1));
  server.listen(Number(port), host, () => {
    const address = server.address();
    const taken = typeof address === 'object' ? address?.port : port;
    for (const name of namesOf(host)) console.log(`Rumors and Rails is at http://${name}:${taken}/`);
  });
}

const options = readOptions();
if (options.help) console.log(USAGE);
else if (options.version) console.log(version);
else serve(options.host, options.port);
