import { existsSync } from 'node:fs';
import type { OutgoingHttpHeaders, RequestListener } from 'node:http';
import { dirname, join, resolve } from 'node:path';
import finalhandler from 'finalhandler';
import serveStatic from 'serve-static';
import { retiringWorker } from './root-worker';

/** The game's service worker answers for this path alone. Stored games go by host and port, whatever the path. */
export const GAME_PATH = '/rumors-and-rails/';
const WAYS_IN = ['/', '/index.html', GAME_PATH.slice(0, -1)];

export const hasBuild = (folder: string): boolean => existsSync(join(folder, 'index.html'));

export const NO_BUILD = 'There is no built game. In a checkout, run `npm start`; otherwise install the package again.';

/** Answers under the game's path with the files that the folder holds at that moment. */
export function filesOf(folder: string): RequestListener {
  const hashed = resolve(folder, 'assets');
  const files = serveStatic(folder, {
    redirect: false,
    setHeaders: (response, path) =>
      response.setHeader('Cache-Control', dirname(path) === hashed ? 'max-age=31536000, immutable' : 'no-cache'),
  });
  return (request, response) => {
    const { url = '/' } = request;
    const [path = ''] = url.split('?');
    const refuse = finalhandler(request, response, { env: 'production' });
    // A browser must remember none of these, as another project may be next on this port.
    const answer = (status: number, headers: OutgoingHttpHeaders, text = '') =>
      response.writeHead(status, { ...headers, 'Cache-Control': 'no-store' }).end(text);
    if (path === '/sw.js') answer(200, { 'Content-Type': 'text/javascript' }, retiringWorker(GAME_PATH));
    else if (WAYS_IN.includes(path)) answer(302, { Location: GAME_PATH });
    else if (!path.startsWith(GAME_PATH)) refuse();
    else if (!hasBuild(folder)) answer(503, { 'Content-Type': 'text/plain' }, NO_BUILD);
    else files(Object.assign(request, { url: url.slice(GAME_PATH.length - 1) }), response, refuse);
  };
}
