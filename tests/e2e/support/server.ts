import { createServer } from 'node:http';
import sirv from 'sirv';

/** Serves a built site on loopback. `site.folder` can be changed, and `site.intercept` may answer a request first. */
export async function serve(folder = 'dist', port = 0) {
  const server = createServer((request, response) => {
    if (!site.intercept(request, response)) sirv(site.folder, { dev: true })(request, response);
  });
  await new Promise((listening) => server.listen(port, '127.0.0.1', listening));
  const site = {
    folder,
    intercept: (_request, _response) => false,
    port: server.address().port,
    url: `http://127.0.0.1:${server.address().port}/`,
    stop: () => new Promise((closed) => server.close(closed).closeAllConnections()),
  };
  return site;
}
