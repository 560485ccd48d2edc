// A scripted model. It speaks the APIs that Claude Code and Codex call, and serves agent.sh.
import { execSync } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { setTimeout } from 'node:timers/promises';
import { eventStream } from './http.mjs';

/** @typedef {import('./http.mjs').Request} Request */
/** @typedef {import('./http.mjs').Reply} Reply */
/**
 * One agent turn. `meanwhile` runs outside the sandbox, as a person would; `shell`, `tool` and `patch` are the
 * agent's own acts; then it gives `answer` (over the stage's usual one), `prose`, or the API sends `reply`.
 * @typedef {{meanwhile?: string, shell?: string, endless?: boolean,
 *   tool?: {name: string, input: any}, answer?: any, prose?: string,
 *            patch?: string, reply?: Reply}} Step
 */

/** An agent that finds nothing wrong. @type {Record<string, (input: any) => any>} */
const usual = {
  gate: () => ({ verdict: 'pass', reason: 'A small, useful change.', large: false }),
  review: () => ({ candidates: [] }),
  triage: () => ({ findings: [], spans_responsibilities: false, design_change: false }),
  implement: () => ({ summary: 'Made the planned change.', commit_message: 'Take the discount as a percentage' }),
  blockers: () => ({ blockers: [], resolutions: [], risks: [] }),
  rules: () => ({ proposals: [], bearings: [] }),
  trial: () => ({ hits: [] }),
};

/** Lets a script say "*" for every id or {saying: WORDS} for those records, and dismisses the candidates it leaves out.
 * @param {any} answer @param {any} input */
function fillIds(answer, input) {
  const ids = (/** @type {any[]} */ items) => items.map((item) => item.id);
  const saying = (/** @type {string} */ words) => ids(input.records.filter((/** @type {any} */ record) => record.words.includes(words)));
  const filled = JSON.parse(JSON.stringify(answer), (key, value) => {
    if (value?.saying !== undefined) return key === 'record' ? saying(value.saying)[0] ?? '' : saying(value.saying);
    return value === '*' ? ids(input[key]) : value;
  });
  if (input.candidates && !filled.dismissed) {
    const used = new Set(filled.findings.flatMap((/** @type {any} */ finding) => finding.candidates));
    filled.dismissed = ids(input.candidates).filter((id) => !used.has(id))
      .map((candidate) => ({ candidate, reason: 'Not a claim about the code.' }));
  }
  return filled;
}

/** @param {any} content @returns {string} */
const textOf = (content) =>
  typeof content === 'string' ? content : (content ?? []).map((/** @type {any} */ part) => part.text ?? '').join('\n');

/** Every key, as a strict structured-output API demands. @param {any} schema @param {any} value @returns {any} */
function completed(schema, value) {
  const types = [schema.type].flat();
  if (value === undefined || value === null) return types.includes('null') ? null : [];
  if (types.includes('array')) return value.map((/** @type {any} */ item) => completed(schema.items, item));
  if (!types.includes('object')) return value;
  const keys = Object.keys(schema.properties);
  if (schema.additionalProperties !== false || keys.some((key) => !schema.required.includes(key)))
    throw new Error('Invalid schema: objects must be closed, with every property required.');
  return Object.fromEntries(keys.map((key) => [key, completed(schema.properties[key], value[key])]));
}

export class Model {
  /** The last step of a stage repeats. @type {Record<string, Step[]>} */
  script = {};
  /** What each turn was told, and what its tools returned. @type {any[]} */
  turns = [];
  /** @type {Map<string, {step: Step, record: any}>} */
  open = new Map();
  /** The refresh tokens that were spent, in order. @type {string[]} */
  renewals = [];

  /** @param {Record<string, Step[]>} script */
  setScript(script) {
    Object.assign(this.script, script);
  }

  /** @param {string} prompt @param {any} facts */
  begin(prompt, facts) {
    const stage = prompt.match(/^# Stage: (\w+)/m)?.[1] ?? '';
    const input = JSON.parse(prompt.slice(prompt.lastIndexOf('\n```json\n') + 9, prompt.lastIndexOf('\n```')));
    const steps = this.script[stage] ?? [{}];
    const step = { ...(steps.length > 1 ? steps.shift() : steps[0]) };
    step.answer = fillIds({ ask: null, ...usual[stage]?.(input), ...step.answer }, input);
    const record = { stage, input, prompt, ...facts };
    this.turns.push(record);
    if (step.meanwhile) execSync(step.meanwhile);
    return { step, record };
  }

  /** The turn that a request of a real agent program belongs to. @param {any[]} messages @param {string} whole */
  turnOf(messages, whole) {
    const prompts = messages.map((message) => (message.role === 'user' ? textOf(message.content) : ''));
    const start = prompts.findLastIndex((text) => /^# Stage: /m.test(text));
    const later = messages.slice(start + 1).filter((message) => message.role !== 'system');
    const prompt = prompts[start];
    if (!later.length) this.open.set(prompt, this.begin(prompt, { earlierPrompts: prompts.filter((text) => /^# Stage: /m.test(text)).length - 1 }));
    const turn = /** @type {{step: Step, record: any}} */ (this.open.get(prompt));
    Object.assign(turn.record, { request: whole, toolResults: JSON.stringify(later.slice(1)) });
    return { step: turn.step, first: !later.length };
  }

  /** Renews a ChatGPT login, slowly enough for others to try too. A token works once. @param {any} request */
  async renew({ refresh_token: token }) {
    const spent = this.renewals.includes(token);
    this.renewals.push(token);
    if (spent) return { status: 401, body: { error: { code: 'refresh_token_reused' } } };
    await setTimeout(1500);
    const account = { 'https://api.openai.com/auth': { chatgpt_user_id: 'u', chatgpt_account_id: 'a' } };
    const claims = [{ alg: 'none' }, { exp: Math.floor(Date.now() / 1000) + 864_000, ...account }, {}];
    const jwt = claims.map((part) => Buffer.from(JSON.stringify(part)).toString('base64url')).join('.');
    return { body: { access_token: jwt, id_token: jwt, refresh_token: `${token}-renewed` } };
  }

  /** @param {Request} request @returns {Reply | Promise<Reply>} */
  handle({ url, body }) {
    const whole = body.toString();
    if (url.pathname === '/oauth/token') return this.renew(JSON.parse(whole));
    if (url.pathname === '/command') return this.command(JSON.parse(whole));
    if (url.pathname === '/v1/messages') return this.claude(JSON.parse(whole), whole);
    if (url.pathname === '/v1/responses') return this.codex(JSON.parse(whole), whole);
    return { status: 404 };
  }

  /** @param {any} turn @returns {Reply} */
  command({ prompt, conversation, input, schema }) {
    const { step } = this.begin(prompt, { conversation, input, schema });
    return { body: `${step.shell ?? ''}\ncat <<'END_OF_ANSWER'\n${step.prose ?? JSON.stringify(step.answer)}\nEND_OF_ANSWER\n` };
  }

  /** @param {any} request @param {string} whole @returns {Reply} */
  claude(request, whole) {
    const { step, first } = this.turnOf(request.messages, whole);
    if (step.reply) return step.reply;
    const act = step.shell ? { name: 'Bash', input: { command: step.shell } } : step.tool;
    const call = (first || step.endless) && act ? act : !step.prose && { name: 'StructuredOutput', input: step.answer };
    const id = randomUUID();
    const usage = { input_tokens: 1000, output_tokens: 100 };
    const [block, delta] = call
      ? [{ type: 'tool_use', id: `toolu_${id}`, name: call.name, input: {} }, { type: 'input_json_delta', partial_json: JSON.stringify(call.input) }]
      : [{ type: 'text', text: '' }, { type: 'text_delta', text: step.prose }];
    const events = [
      { type: 'message_start', message: { id: `msg_${id}`, type: 'message', role: 'assistant', model: request.model, content: [], usage } },
      { type: 'content_block_start', index: 0, content_block: block },
      { type: 'content_block_delta', index: 0, delta },
      { type: 'content_block_stop', index: 0 },
      { type: 'message_delta', delta: { stop_reason: call ? 'tool_use' : 'end_turn' }, usage },
      { type: 'message_stop' },
    ];
    return eventStream(events);
  }

  /** @param {any} request @param {string} whole @returns {Reply} */
  codex(request, whole) {
    const { step, first } = this.turnOf(request.input, whole);
    if (step.reply) return step.reply;
    const id = randomUUID();
    const text = step.prose ?? JSON.stringify(completed(request.text.format.schema, step.answer));
    const patch = { type: 'custom_tool_call', call_id: id, name: 'apply_patch', input: step.patch };
    const item = first && step.patch ? patch : first && step.shell
      ? { type: 'function_call', call_id: id, name: 'exec_command', arguments: JSON.stringify({ cmd: step.shell }) }
      : { type: 'message', role: 'assistant', id: `msg_${id}`, content: [{ type: 'output_text', text }] };
    const events = [
      { type: 'response.output_item.done', item },
      { type: 'response.completed', response: { id, usage: { input_tokens: 1000, output_tokens: 100, total_tokens: 1100 } } },
    ];
    return eventStream(events);
  }
}
