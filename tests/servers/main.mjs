// Starts the stand-ins for GitHub and the model on loopback, prints their ports as one JSON line,
// and ends when standard input closes. Tests steer both through POST /control on the first port.
import { createServer } from 'node:http';
import { buffer } from 'node:stream/consumers';
import { GitHub } from './github.mjs';
import { Model } from './model.mjs';

/** @typedef {import('./http.mjs').Request} Request */
/** @typedef {import('./http.mjs').Reply} Reply */

let github = new GitHub('');
let model = new Model();

/** @param {any} command @returns {Reply} */
function control(command) {
  if (command.reset) {
    github = new GitHub(command.reset);
    model = new Model();
  }
  if (command.script) model.setScript(command.script);
  if (command.pull) github.setPull(command.pull);
  if (command.faults) github.faults = command.faults;
  if (Object.keys(command).length) return {};
  return { body: { pulls: [...github.pulls.values()], requests: github.requests, turns: model.turns, renewals: model.renewals } };
}

/** @param {(request: Request) => Promise<Reply>} handle @returns {Promise<number>} */
function listen(handle) {
  const server = createServer(async (incoming, outgoing) => {
    const { method = '', headers } = incoming;
    const url = new URL(incoming.url ?? '', `http://${headers.host}`);
    /** @type {Reply} */
    const reply = await buffer(incoming)
      .then((body) => handle({ method, url, headers, body }))
      .catch((error) => ({ status: 500, body: { message: String(error.stack) } }));
    if (reply.drop) return void outgoing.destroy();
    const raw = typeof reply.body === 'string' || Buffer.isBuffer(reply.body);
    outgoing.writeHead(reply.status ?? 200, { 'content-type': 'application/json', ...reply.headers });
    outgoing.end(raw ? reply.body : JSON.stringify(reply.body ?? {}));
  });
  return new Promise((resolve) =>
    server.listen(0, '127.0.0.1', () => resolve(/** @type {any} */ (server.address()).port)));
}

const ports = {
  github: await listen(async (request) =>
    request.url.pathname === '/control' ? control(JSON.parse(request.body.toString())) : github.handle(request)),
  model: await listen(async (request) => model.handle(request)),
};
console.log(JSON.stringify(ports));
process.stdin.on('end', () => process.exit()).resume();
