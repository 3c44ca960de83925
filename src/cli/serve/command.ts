import { createServer } from 'node:http';
import { networkInterfaces } from 'node:os';
import { parseArgs } from 'node:util';
import { version } from '../../../package.json';
import { command, HELP, messageOf, wholeNumber } from '../options';
import { filesOf, GAME_PATH, hasBuild, NO_BUILD } from './files';

interface Site {
  /** The command as it is typed. */
  name: string;
  host: string;
  port: number;
  folder: string;
  /** Runs once the port is ours. Requests wait for it. */
  prepare?: () => void;
}

const usageOf = ({ name, host, port }: Site) => `Usage: ${name} [--port NUMBER] [--host [ADDRESS]]

Serves the game and prints its address. Ctrl+C stops it.

  --port NUMBER    ${port} unless given; 0 takes any free port
  --host ADDRESS   ${host} unless given
  --host           With no address, or 0.0.0.0, lets a tablet on your network in
  --help           Print this
  --version        Print the version

The browser keeps saved games by address, so use the same one each time.`;

/** Stands for a `--host` with no address. */
const EVERYWHERE = '*';

function readOptions(site: Site) {
  const args = process.argv
    .slice(2)
    .map((word, at, words) =>
      word === '--host' && (words[at + 1] ?? '-').startsWith('-') ? `--host=${EVERYWHERE}` : word,
    );
  const { values } = parseArgs({
    args,
    options: {
      port: { type: 'string', short: 'p', default: `${site.port}` },
      host: { type: 'string', default: site.host },
      version: { type: 'boolean', short: 'v' },
      ...HELP,
    },
  });
  if (values.host.trim() === '') throw new Error('The host must not be empty.');
  return { ...values, port: wholeNumber('port', values.port, 0, 65535) };
}

function fail(message: string): never {
  console.error(message);
  process.exit(1);
}

function whyNot({ code, message }: NodeJS.ErrnoException, host: string, port: number): string {
  if (code === 'EADDRINUSE') {
    return `Port ${port} is already in use. If the game is running already, play there; otherwise stop what uses the port.
--port picks another, but the browser shows saved games only at the address where they were played.`;
  }
  if (code === 'EACCES') return `You are not allowed to use port ${port}. Pick one above 1023 with --port.`;
  return `Cannot listen on "${host}": is it an address of this computer? (${message})`;
}

/** The names by which a browser reaches a server that listens on `host`. The usual one, with the games, comes first. */
function namesOf(host: string, usual: string): string[] {
  if (![EVERYWHERE, '0.0.0.0', '::'].includes(host)) return [host.includes(':') ? `[${host}]` : host];
  const onNetwork = Object.values(networkInterfaces())
    .flatMap((addresses) => addresses ?? [])
    .flatMap(({ family, address, internal }) => (family === 'IPv4' && !internal ? address : []));
  return [usual, ...onNetwork];
}

function serve(site: Site, host: string, port: number): void {
  const server = createServer(filesOf(site.folder));
  server.on('error', (error) => fail(whyNot(error, host, port)));
  server.listen({ port, host: host === EVERYWHERE ? undefined : host }, () => {
    try {
      site.prepare?.();
    } catch (error) {
      fail(messageOf(error));
    }
    if (!hasBuild(site.folder)) fail(NO_BUILD);
    const address = server.address();
    const taken = typeof address === 'object' ? address?.port : port;
    for (const name of namesOf(host, site.host))
      console.log(`Rumors and Rails is at http://${name}:${taken}${GAME_PATH}`);
  });
}

export function serveCommand(site: Site): void {
  command(
    usageOf(site),
    () => readOptions(site),
    (options) => (options.version ? console.log(version) : serve(site, options.host, options.port)),
  );
}
