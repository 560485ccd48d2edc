import js from '@eslint/js';

// tsc knows Node's globals, and checks the names instead.
export default [js.configs.recommended, { rules: { 'no-undef': 'off', eqeqeq: 'error', 'prefer-const': 'error' } }];
