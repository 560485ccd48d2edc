// A commit's checks as GitHub shows them: statuses, check runs, and the suites that runs belong to.
import { connection, refusal } from './paging.mjs';

/** A field that the pull request's `forbidden` list withholds from this token. @param {any} pull @param {string} name @param {any} value */
const unlessForbidden = (pull, name, value) => () => {
  if (pull.forbidden?.includes(name)) throw refusal('FORBIDDEN', 'Resource not accessible by personal access token');
  return value;
};

/** A later suite is a newer run. Only Actions' have a workflow. @param {any} pull @param {any} item @param {number} index */
function suite(pull, { app = 'github-actions', workflow = 'CI', event = 'pull_request', ...item }, index) {
  const run = { event, runNumber: index + 1, url: `https://example.test/actions/runs/${index}`, workflow: { id: workflow, name: workflow } };
  return {
    id: `suite_${index}`,
    status: item.conclusion ? 'COMPLETED' : 'QUEUED',
    ...item,
    app: unlessForbidden(pull, 'app', { slug: app }),
    workflowRun: unlessForbidden(pull, 'workflowRun', app === 'github-actions' ? run : null),
  };
}

/** Loose check runs are one suite for each app, which ends as the newest run of each name does. @param {any[]} checks */
function suitesAround(checks) {
  const apps = new Set(checks.map((check) => check.app));
  return [...apps].map((app) => {
    const own = checks.filter((check) => check.app === app);
    const newest = own.filter((check) => !own.some((other) => other.name === check.name && other.startedAt > check.startedAt));
    const outcome = newest.some((check) => check.conclusion === 'FAILURE') ? 'FAILURE' : 'SUCCESS';
    return { app, checks: own, conclusion: newest.every((check) => check.conclusion) ? outcome : null };
  });
}

/** @param {any} pull @param {string} oid @param {any[]} checks @param {any[]} suites each may hold `checks` of its own */
export function commitWith(pull, oid, checks, suites) {
  const all = [...suitesAround(checks.filter((check) => !check.context)), ...suites].map((item, index) => suite(pull, item, index));
  const contexts = [
    ...checks.filter((check) => check.context).map((status) => ({ __typename: 'StatusContext', isRequired: false, ...status })),
    ...all.flatMap((checkSuite) => (checkSuite.checks ?? []).map((/** @type {any} */ run) => ({
      __typename: 'CheckRun',
      status: 'COMPLETED',
      isRequired: false,
      detailsUrl: `https://example.test/actions/runs/1/job/${checks.indexOf(run)}`,
      ...run,
      checkSuite,
    }))),
  ];
  const states = contexts.map((context) => context.conclusion ?? context.state ?? 'PENDING');
  const state = ['FAILURE', 'PENDING'].find((worst) => states.includes(worst)) ?? 'SUCCESS';
  return {
    __typename: 'Commit',
    oid,
    committedDate: pull.updatedAt,
    checkSuites: connection(all),
    statusCheckRollup: unlessForbidden(pull, 'checks', contexts.length ? { state, contexts: connection(contexts) } : null),
  };
}
