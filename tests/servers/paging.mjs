import { GraphQLError } from 'graphql';

/** @param {string} type @param {string} message */
export const refusal = (type, message) => new GraphQLError(message, { extensions: { type } });

/** @param {any[]} items @param {(item: any, index: number) => any} shape */
export function connection(items, shape = (item) => item) {
  return (/** @type {{first?: number, last?: number, after?: string}} */ { first, last, after }) => {
    const size = first ?? last ?? 0;
    if (size < 1 || size > 100) throw refusal('EXCESSIVE_PAGINATION', 'A page holds 1 to 100 records.');
    const start = last ? Math.max(0, items.length - last) : Number(after ?? 0);
    const end = Math.min(items.length, start + size);
    return {
      totalCount: items.length,
      pageInfo: { hasNextPage: end < items.length, endCursor: String(end) },
      nodes: items.slice(start, end).map((item, index) => shape(item, start + index)),
    };
  };
}
