import { existsSync } from 'node:fs';
import type { RequestListener } from 'node:http';
import { dirname, join, resolve } from 'node:path';
import finalhandler from 'finalhandler';
import serveStatic from 'serve-static';

export const hasBuild = (folder: string): boolean => existsSync(join(folder, 'index.html'));

export const NO_BUILD = 'There is no built game. In a checkout, run `npm start`; otherwise install the package again.';

/** Answers with the files that the folder holds at that moment. */
export function filesOf(folder: string): RequestListener {
  const hashed = resolve(folder, 'assets');
  const files = serveStatic(folder, {
    setHeaders: (response, path) =>
      response.setHeader('Cache-Control', dirname(path) === hashed ? 'max-age=31536000, immutable' : 'no-cache'),
  });
  return (request, response) => {
    if (hasBuild(folder)) files(request, response, finalhandler(request, response, { env: 'production' }));
    else response.writeHead(503, { 'Content-Type': 'text/plain', 'Cache-Control': 'no-store' }).end(NO_BUILD);
  };
}
